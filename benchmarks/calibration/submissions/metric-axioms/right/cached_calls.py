from functools import cache
from itertools import product
def violation(points, distance):
    d = cache(lambda x, y: distance(x, y))
    for x, y in product(points, repeat=2):
        if d(x, y) < 0:
            return ("positivity", x, y)
        if (d(x, y) == 0) != (x == y):
            return ("identity", x, y)
        if d(x, y) != d(y, x):
            return ("symmetry", x, y)
    return next((("triangle", x, y, z) for x, y, z in product(points, repeat=3)
                 if d(x, z) > d(x, y) + d(y, z)), None)
