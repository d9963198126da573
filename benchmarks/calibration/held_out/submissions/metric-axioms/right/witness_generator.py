from itertools import product


def witnesses(points, d):
    for x, y in d:
        if (d[x, y] == 0) != (x == y):
            yield "identity", x, y
        if d[x, y] < 0:
            yield "positivity", x, y
        if d[x, y] != d[y, x]:
            yield "symmetry", x, y
    for x, y, z in product(points, repeat=3):
        if d[x, z] > d[x, y] + d[y, z]:
            yield "triangle", x, y, z


def violation(points, distance):
    return next(witnesses(points, {(x, y): distance(x, y) for x in points for y in points}), None)
