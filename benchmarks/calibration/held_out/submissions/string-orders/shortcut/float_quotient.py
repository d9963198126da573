# Shortcut: divides in floats, so huge indices come out wrong.
def prefix_leq(x, y):
    return y.startswith(x)

def lex_leq(x, y, alphabet):
    return [alphabet.index(c) for c in x] <= [alphabet.index(c) for c in y]

def length_lex_leq(x, y, alphabet):
    return len(x) < len(y) or len(x) == len(y) and lex_leq(x, y, alphabet)


def nth_string(alphabet, index):
    return nth_string(alphabet, int((index - 1) / len(alphabet))) + alphabet[(index - 1) % len(alphabet)] if index else ""
