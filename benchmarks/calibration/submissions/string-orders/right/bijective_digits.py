def prefix_leq(x, y):
    return y.startswith(x)


def lex_leq(x, y, alphabet):
    return list(map(alphabet.index, x)) <= list(map(alphabet.index, y))


def length_lex_leq(x, y, alphabet):
    return len(x) < len(y) or (len(x) == len(y) and lex_leq(x, y, alphabet))


def nth_string(alphabet, index):
    if index == 0:
        return ""
    q, r = divmod(index - 1, len(alphabet))
    return nth_string(alphabet, q) + alphabet[r]
