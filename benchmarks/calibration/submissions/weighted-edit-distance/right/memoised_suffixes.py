import sys
from functools import lru_cache

sys.setrecursionlimit(10000)


def weighted_edit_distance(u, v, cost):
    @lru_cache(maxsize=None)
    def d(i, j):
        options = []
        if i < len(u):
            options.append(cost[u[i], ""] + d(i + 1, j))
        if j < len(v):
            options.append(cost["", v[j]] + d(i, j + 1))
        if i < len(u) and j < len(v):
            options.append(cost[u[i], v[j]] + d(i + 1, j + 1))
        return min(options, default=0)

    return d(0, 0)
