# Caught by: Calls the distance O(n²) times
from itertools import combinations, product


def violation(points, distance):
    for x, y in product(points, repeat=2):
        if (distance(x, y) == 0) != (x == y):
            return "identity", x, y
        if distance(x, y) < 0:
            return "positivity", x, y
        if distance(x, y) != distance(y, x):
            return "symmetry", x, y
    for (x, z), y in product(combinations(points, 2), points):
        if distance(x, z) > distance(x, y) + distance(y, z):
            return "triangle", x, y, z
