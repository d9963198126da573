from itertools import permutations, product


def violation(points, distance):
    for x, y in product(points, repeat=2):
        if distance(x, y) != distance(y, x):
            return ["symmetry", x, y]
    for x, y in permutations(points, 2):
        if distance(x, y) <= 0:
            return ["positivity", x, y]
    for x in points:
        if distance(x, x) != 0:
            return ["identity", x, x]
    d = {(x, y): distance(x, y) for x in points for y in points}
    for z, y, x in permutations(points, 3):
        if d[x, z] > d[x, y] + d[y, z]:
            return ["triangle", x, y, z]
