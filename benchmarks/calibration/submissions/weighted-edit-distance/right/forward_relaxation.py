import math
from itertools import product


def weighted_edit_distance(u, v, cost):
    n, m = len(u), len(v)
    best = {(0, 0): 0}
    for i, j in product(range(n + 1), range(m + 1)):
        for p, q in ((i + 1, j), (i, j + 1), (i + 1, j + 1)):
            if p <= n and q <= m:
                total = best[i, j] + cost[u[i:p], v[j:q]]
                if total < best.get((p, q), math.inf):
                    best[p, q] = total
    return best[n, m]
