from functools import lru_cache
from itertools import combinations, permutations


def violation(points, distance):
    d = lru_cache(maxsize=None)(lambda x, y: distance(x, y))
    for x, y, z in permutations(points, 3):
        if d(x, y) + d(y, z) < d(x, z):
            return ("triangle", x, y, z)
    for x, y in combinations(points, 2):
        if d(x, y) != d(y, x):
            return ("symmetry", x, y)
        if d(x, y) <= 0:
            return ("positivity", x, y)
    for x in points:
        if d(x, x) != 0:
            return ("identity", x, x)
    return None
