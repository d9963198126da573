# Caught by: Finds the least cost
from functools import cache


def weighted_edit_distance(u, v, cost):
    @cache
    def d(i, j):
        if i == 0 or j == 0:
            return sum(cost[a, ""] for a in u[:i]) + sum(cost["", b] for b in v[:j])
        a, b = u[i - 1], v[j - 1]
        if a == b:
            return d(i - 1, j - 1)
        return min(d(i - 1, j) + cost[a, ""], d(i, j - 1) + cost["", b], d(i - 1, j - 1) + cost[a, b])

    return d(len(u), len(v))
