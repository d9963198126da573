class Matcher:
    def __init__(self, pattern):
        self.p = dict(enumerate(pattern))
        self.fail = {0: -1}
        for i in range(len(pattern)):
            self.fail[i + 1] = self.advance(self.fail[i], pattern[i])
    def advance(self, state, letter):
        while state >= 0 and self.p.get(state) != letter:
            state = self.fail[state]
        return state + 1
    def find(self, text):
        self.index = state = 0
        for letter in text:
            self.index += 1
            state = self.advance(state, letter)
            if state == len(self.p):
                yield self.index - state
def borders(pattern):
    return list(Matcher(pattern).fail.values())[1:]
def find_all(text, pattern):
    return list(Matcher(pattern).find(text))
