from collections import deque
from functools import reduce


def index_of(s, alphabet):
    return reduce(lambda t, c: t * len(alphabet) + alphabet.index(c) + 1, s, 0)


def prefix_leq(x, y):
    return y[:len(x)] == x


def lex_leq(x, y, alphabet):
    table = {ord(c): 65 + i for i, c in enumerate(alphabet)}
    return x.translate(table) <= y.translate(table)


def length_lex_leq(x, y, alphabet):
    return index_of(x, alphabet) <= index_of(y, alphabet)


def nth_string(alphabet, index):
    letters = deque()
    while index:
        index -= 1
        letters.appendleft(alphabet[index % len(alphabet)])
        index //= len(alphabet)
    return "".join(letters)


for i in range(20):
    assert index_of(nth_string("cab", i), "cab") == i
