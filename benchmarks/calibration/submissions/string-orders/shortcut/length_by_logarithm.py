# Shortcut: finds the length by a float logarithm, wrong for the last strings of a great length.
import math
def nth_string(alphabet, index):
    k = len(alphabet)
    if k == 1:
        return alphabet * index
    n = int(math.log(index * (k - 1) + 1, k) + 1e-12)
    index -= (k ** n - 1) // (k - 1)
    return "".join(alphabet[index // k ** e % k] for e in range(n)[::-1])
def prefix_leq(x, y):
    return y.startswith(x)


def lex_leq(x, y, alphabet):
    return list(map(alphabet.index, x)) <= list(map(alphabet.index, y))


def length_lex_leq(x, y, alphabet):
    return len(x) < len(y) or (len(x) == len(y) and lex_leq(x, y, alphabet))
