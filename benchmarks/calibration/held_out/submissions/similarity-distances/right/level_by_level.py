import math
from itertools import zip_longest

def prefix_distance(x, y):
    return next((0.5 ** k for k, (a, b) in enumerate(zip_longest(x, y)) if a != b), 0)

def tree_distance(s, t):
    level, weight = [(s, t)], 1.0
    while level:
        if any(a is None or b is None or a[0] != b[0] for a, b in level):
            return weight
        level = [pair for a, b in level for pair in zip_longest(a[1], b[1])]
        weight /= 2
    return 0


def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)

def feature_distance(x, y, features):
    return math.sqrt(math.fsum((f(x) - f(y)) ** 2 for f in features))

def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
