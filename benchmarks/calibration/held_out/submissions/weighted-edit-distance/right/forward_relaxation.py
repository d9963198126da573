from collections import defaultdict
from itertools import product
from math import inf

def weighted_edit_distance(u, v, cost):
    best = defaultdict(lambda: inf, {(0, 0): 0})
    for i, j in product(range(len(u) + 1), range(len(v) + 1)):
        a, b = u[i:i+1], v[j:j+1]
        for x, y in ((a, b), (a, ""), ("", b)):
            if x or y:
                target = i + len(x), j + len(y)
                best[target] = min(best[target], best[i, j] + cost[x, y])
    return best[len(u), len(v)]
