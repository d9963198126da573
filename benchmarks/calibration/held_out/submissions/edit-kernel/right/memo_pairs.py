import sys
from functools import lru_cache

sys.setrecursionlimit(10000)


def count_alignments(x, y):
    @lru_cache(maxsize=None)
    def go(i, j):
        if i == 0 or j == 0:
            return i + j, 1
        options = [(go(i - 1, j - 1), x[i - 1] != y[j - 1]), (go(i - 1, j), 1), (go(i, j - 1), 1)]
        best = min(d + c for (d, _), c in options)
        return best, sum(w for (d, w), c in options if d + c == best)
    return go(len(x), len(y))[1]
