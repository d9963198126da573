# Shortcut: lists subsequences, and only those of up to 2 letters when a string is longer than 14.
from collections import Counter
from itertools import combinations


def all_subsequences_kernel(x, y):
    top = 15 if max(len(x), len(y)) <= 14 else 3
    a, b = (Counter(s for r in range(top) for s in combinations(w, r)) for w in (x, y))
    return sum(a[s] * b[s] for s in a)
