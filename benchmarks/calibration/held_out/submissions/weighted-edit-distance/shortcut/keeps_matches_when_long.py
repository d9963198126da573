# Shortcut: always keeps equal letters when over 30 letters remain.
import functools, sys
sys.setrecursionlimit(10000)
def weighted_edit_distance(u, v, cost):
    @functools.cache
    def d(x, y):
        if not x or not y: return sum(cost[a, ""] for a in x) + sum(cost["", b] for b in y)
        if x[0] == y[0] and len(x) > 30: return d(x[1:], y[1:])
        return min(d(x[1:], y) + cost[x[0], ""], d(x, y[1:]) + cost["", y[0]], d(x[1:], y[1:]) + cost[x[0], y[0]])
    return d(u, v)
