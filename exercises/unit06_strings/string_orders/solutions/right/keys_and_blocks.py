def prefix_leq(x, y):
    return y.startswith(x)


def ranks(w, alphabet):
    return [alphabet.index(letter) for letter in w]


def lex_leq(x, y, alphabet):
    return ranks(x, alphabet) <= ranks(y, alphabet)


def length_lex_leq(x, y, alphabet):
    return (len(x), ranks(x, alphabet)) <= (len(y), ranks(y, alphabet))


def nth_string(alphabet, index):
    k, length = len(alphabet), 0
    while index >= k**length:
        index -= k**length
        length += 1
    return "".join(alphabet[index // k**place % k] for place in reversed(range(length)))
