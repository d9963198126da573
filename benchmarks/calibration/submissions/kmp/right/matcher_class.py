class Matcher:
    def __init__(self, pattern):
        self.pattern = pattern
        self.fail = [-1]
        for letter in pattern:
            self.fail.append(self.step(self.fail[-1], letter))

    def step(self, k, letter):
        while k >= 0 and (k == len(self.pattern) or self.pattern[k] != letter):
            k = self.fail[k]
        return k + 1

    def find(self, text):
        k = 0
        for end, letter in enumerate(text, 1):
            k = self.step(k, letter)
            if k == len(self.pattern):
                yield end - k


def borders(pattern):
    return Matcher(pattern).fail[1:]


def find_all(text, pattern):
    return list(Matcher(pattern).find(text))
