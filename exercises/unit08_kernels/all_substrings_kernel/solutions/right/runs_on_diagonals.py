from itertools import groupby
from operator import eq


def all_substrings_kernel(x, y):
    diagonals = [(x[i:], y) for i in range(len(x))] + [(x, y[j:]) for j in range(1, len(y))]
    runs = (sum(run) for u, v in diagonals for _, run in groupby(map(eq, u, v)))
    return 1 + sum(k * (k + 1) // 2 for k in runs)
