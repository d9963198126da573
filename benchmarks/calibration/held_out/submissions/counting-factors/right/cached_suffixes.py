from functools import cache


def distinct_substrings(w):
    return 1 + sum(w.find(w[i:j]) == i for j in range(len(w) + 1) for i in range(j))


@cache
def distinct_subsequences(w):
    return 1 + sum(distinct_subsequences(w.partition(c)[2]) for c in set(w))


def repeats(u, x):
    for c in u:
        _, found, x = x.partition(c)
        if not found:
            return 0
    return 1 + repeats(u, x)
