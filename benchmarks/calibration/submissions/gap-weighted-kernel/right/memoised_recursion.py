import sys
from functools import cache

sys.setrecursionlimit(10000)


def gap_weighted_kernel(x, y, p, decay):
    def ending(k, i, j):
        if x[i] != y[j]:
            return 0.0
        return decay ** 2 * (1.0 if k == 1 else stretched(k - 1, i - 1, j - 1))

    @cache
    def row(k, i, j):
        return 0.0 if j < 0 else ending(k, i, j) + decay * row(k, i, j - 1)

    @cache
    def stretched(k, i, j):
        return 0.0 if i < 0 or j < 0 else row(k, i, j) + decay * stretched(k, i - 1, j)

    return float(sum(ending(p, i, j) for i in range(len(x)) for j in range(len(y))))
