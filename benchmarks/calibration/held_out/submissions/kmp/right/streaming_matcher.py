class Matcher:
    def __init__(self, pattern):
        self.pattern = pattern
        self.fail = {0: -1}
        for i, ch in enumerate(pattern):
            self.fail[i + 1] = self.step(self.fail[i], ch)

    def step(self, k, ch):
        while k >= 0 and (k == len(self.pattern) or self.pattern[k] != ch):
            k = self.fail[k]
        return k + 1

    def scan(self, text):
        k = 0
        for end, ch in enumerate(text, 1):
            k = self.step(k, ch)
            if k == len(self.pattern):
                yield end - k


def borders(pattern):
    return list(Matcher(pattern).fail.values())[1:]


def find_all(text, pattern):
    return list(Matcher(pattern).scan(text))


print(find_all("aaaa", "aaa"))
