def prefix_leq(x, y):
    return x in [y[:i] for i in range(len(y) + 1)]


def lex_leq(x, y, alphabet):
    if not x or not y:
        return not x
    if x[0] == y[0]:
        return lex_leq(x[1:], y[1:], alphabet)
    return alphabet.find(x[0]) < alphabet.find(y[0])


def index_of(w, alphabet):
    return sum((alphabet.index(letter) + 1) * len(alphabet) ** place for place, letter in enumerate(reversed(w)))


def length_lex_leq(x, y, alphabet):
    return index_of(x, alphabet) <= index_of(y, alphabet)


def nth_string(alphabet, index):
    w = ""
    while index_of(w + alphabet[0], alphabet) <= index:
        w += alphabet[0]
    for i in range(len(w)):
        candidates = [w[:i] + letter + w[i + 1 :] for letter in alphabet]
        w = [c for c in candidates if index_of(c, alphabet) <= index][-1]
    return w
