import math
from os.path import commonprefix
def prefix_distance(x, y):
    return 0 if x == y else 0.5 ** len(commonprefix([x, y]))
def tree_distance(s, t):
    level, d = [(s, t)], 1.0
    while level:
        if any(a[0] != b[0] for a, b in level):
            return d
        d /= 2
        if any(len(a[1]) != len(b[1]) for a, b in level):
            return d
        level = [p for a, b in level for p in zip(a[1], b[1])]
    return 0
def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)
def feature_distance(x, y, features):
    return math.hypot(*(f(x) - f(y) for f in features))
def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
