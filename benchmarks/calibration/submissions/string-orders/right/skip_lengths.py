def prefix_leq(x, y):
    return len(x) <= len(y) and all(a == b for a, b in zip(x, y))


def lex_leq(x, y, alphabet):
    for a, b in zip(x, y):
        if a != b:
            return alphabet.find(a) < alphabet.find(b)
    return len(x) <= len(y)


def length_lex_leq(x, y, alphabet):
    if len(x) != len(y):
        return len(x) < len(y)
    return lex_leq(x, y, alphabet)


def nth_string(alphabet, index):
    assert index >= 0
    k, length = len(alphabet), 0
    while index >= k ** length:
        index -= k ** length
        length += 1
    return "".join(alphabet[index // k ** e % k] for e in reversed(range(length)))
