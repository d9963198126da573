# Shortcut: keeps no table, so it calls distance a cubic number of times.
from itertools import product, combinations
def violation(points, d):
    for x, y in product(points, repeat=2):
        v = d(x, y)
        if (v == 0) != (x == y): return ("identity", x, y)
        if v < 0: return ("positivity", x, y)
        if v != d(y, x): return ("symmetry", x, y)
    for x, y, z in combinations(points, 3):
        a, b, c = d(x, y), d(y, z), d(x, z)
        if c > a + b: return ("triangle", x, y, z)
        if a > b + c: return ("triangle", x, z, y)
        if b > a + c: return ("triangle", y, x, z)
