# Caught by: Finds a broken axiom, if there is one
from itertools import product


def violation(points, distance):
    d = {(x, y): distance(x, y) for x, y in product(points, repeat=2)}
    for x, y in d:
        if (d[x, y] == 0) != (x == y):
            return "identity", x, y
        if d[x, y] != d[y, x]:
            return "symmetry", x, y
    for x, y, z in product(points, repeat=3):
        if d[x, y] > d[x, z] + d[z, y]:
            return "triangle", x, y, z
