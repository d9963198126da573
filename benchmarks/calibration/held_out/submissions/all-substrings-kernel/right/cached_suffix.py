import sys
from functools import cache
sys.setrecursionlimit(10000)

def all_substrings_kernel(x, y):
    @cache
    def suffix(i, j):
        if i < 0 or j < 0 or x[i] != y[j]:
            return 0
        return 1 + suffix(i - 1, j - 1)
    return 1 + sum(suffix(i, j) for i in range(len(x)) for j in range(len(y)))
