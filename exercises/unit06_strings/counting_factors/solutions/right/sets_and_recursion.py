from functools import cache
from itertools import combinations


def distinct_substrings(w):
    return 1 + len({w[i:j] for i, j in combinations(range(len(w) + 1), 2)})


@cache
def distinct_subsequences(w):
    return 1 + sum(distinct_subsequences(w[w.index(letter) + 1 :]) for letter in set(w))


def repeats(u, x):
    rest, count = iter(x), 0
    while all(letter in rest for letter in u):
        count += 1
    return count
