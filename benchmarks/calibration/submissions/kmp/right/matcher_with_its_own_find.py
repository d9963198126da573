class Matcher:
    """Has methods named like str's, but they are its own."""

    def __init__(self, pattern):
        self.pattern = pattern
        self.index = {0: 0}
        for i in range(1, len(pattern)):
            self.index[i] = self.step(self.index[i - 1], pattern[i])

    def step(self, state, letter):
        while state and self.pattern[state:state + 1] != letter:
            state = self.index[state - 1]
        return state + (self.pattern[state:state + 1] == letter)

    def find(self, text):
        state, hits = 0, []
        for position, letter in enumerate(text):
            state = self.step(state, letter)
            if state == len(self.pattern):
                hits += [position + 1 - state]
        return hits


def borders(pattern):
    matcher = Matcher(pattern)
    return [matcher.index[i] for i in range(len(pattern))]


def find_all(text, pattern):
    return Matcher(pattern).find(text)
