import sys
from functools import lru_cache
sys.setrecursionlimit(10000)

def weighted_edit_distance(u, v, cost):
    @lru_cache(None)
    def d(x, y):
        options = []
        if x:
            options.append(d(x[1:], y) + cost[x[0], ""])
        if y:
            options.append(d(x, y[1:]) + cost["", y[0]])
        if x and y:
            options.append(d(x[1:], y[1:]) + cost[x[0], y[0]])
        return min(options, default=0)
    return d(u, v)
