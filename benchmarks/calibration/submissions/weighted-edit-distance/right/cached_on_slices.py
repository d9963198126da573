import functools, sys
sys.setrecursionlimit(10000)
def weighted_edit_distance(u, v, cost):
    @functools.cache
    def d(x, y):
        return min([cost[x[:i], y[:j]] + d(x[i:], y[j:]) for i, j in ((1, 0), (0, 1), (1, 1)) if i <= len(x) and j <= len(y)], default=0)
    return d(u, v)
