import sys
from functools import cache

sys.setrecursionlimit(10000)


def all_subsequences_kernel(x, y):
    @cache
    def kernel(i, j):
        if i == 0 or j == 0:
            return 1
        return kernel(i - 1, j) + matched(i, j)

    @cache
    def matched(i, j):
        if j == 0:
            return 0
        return matched(i, j - 1) + (kernel(i - 1, j - 1) if x[i - 1] == y[j - 1] else 0)

    for i in range(len(x)):  # warm the cache, so that the stack stays shallow
        for j in range(len(y) + 1):
            kernel(i, j)
    return kernel(len(x), len(y))
