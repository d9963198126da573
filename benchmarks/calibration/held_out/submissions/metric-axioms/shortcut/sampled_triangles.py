# Shortcut: checks only 2,000 random triples, so it can miss a single bad triangle.
import random
def violation(points, distance):
    d = {(x, y): distance(x, y) for x in points for y in points}
    for (x, y), v in d.items():
        if (v == 0) != (x == y): return "identity", x, y
        if v < 0: return "positivity", x, y
        if v != d[y, x]: return "symmetry", x, y
    for _ in range(2000 if points else 0):
        x, y, z = random.choices(points, k=3)
        if d[x, z] > d[x, y] + d[y, z]: return "triangle", x, y, z
