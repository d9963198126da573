"""Homework 4: Levenshtein distance."""


def edit_distance(u: str, v: str) -> int:
    """
    >>> edit_distance("flaw", "lawn")
    2
    """
    prev = list(range(len(v) + 1))
    for i in range(1, len(u) + 1):
        cur = [i] + [0] * len(v)
        for j in range(1, len(v) + 1):
            cost = 0 if u[i - 1] == v[j - 1] else 1
            cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + cost)
        prev = cur
    return prev[-1]


import doctest
doctest.testmod()
print(edit_distance("intention", "execution"))
first = input("First word: ")
second = input("Second word: ")
print("Distance:", edit_distance(first, second))
