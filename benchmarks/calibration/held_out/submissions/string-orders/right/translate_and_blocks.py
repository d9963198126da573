def prefix_leq(x, y):
    return y[:len(x)] == x

def lex_leq(x, y, alphabet):
    table = str.maketrans(alphabet, "".join(sorted(alphabet)))
    return x.translate(table) <= y.translate(table)

def length_lex_leq(x, y, alphabet):
    return lex_leq(x, y, alphabet) if len(x) == len(y) else len(x) < len(y)

def nth_string(alphabet, index):
    k, n = len(alphabet), 0
    while index >= k ** n:
        index -= k ** n
        n += 1
    return "".join(alphabet[index // k ** e % k] for e in reversed(range(n)))
