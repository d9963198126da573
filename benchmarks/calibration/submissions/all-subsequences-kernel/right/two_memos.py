import sys
from functools import lru_cache
sys.setrecursionlimit(20000)

def all_subsequences_kernel(x, y):
    @lru_cache(None)
    def kappa(i, j):
        return 1 if i == 0 or j == 0 else kappa(i-1, j) + matched(i, j)
    @lru_cache(None)
    def matched(i, j):
        if j == 0:
            return 0
        return matched(i, j-1) + (kappa(i-1, j-1) if x[i-1] == y[j-1] else 0)
    return kappa(len(x), len(y))
