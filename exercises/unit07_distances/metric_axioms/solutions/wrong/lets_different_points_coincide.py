# Caught by: Finds a broken axiom, if there is one
from itertools import product


def violation(points, distance):
    d = {(x, y): distance(x, y) for x, y in product(points, repeat=2)}
    for x, y in d:
        if x == y and d[x, y] != 0:
            return "identity", x, y
        if d[x, y] != d[y, x]:
            return "symmetry", x, y
    for x, y, z in product(points, repeat=3):
        if d[x, z] > d[x, y] + d[y, z]:
            return "triangle", x, y, z
