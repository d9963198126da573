import math
from os.path import commonprefix

def prefix_distance(x, y):
    return 0 if x == y else 2.0 ** -len(commonprefix([x, y]))


def tree_distance(s, t):
    if s[0] != t[0]:
        return 1.0
    below = [tree_distance(a, b) for a, b in zip(s[1], t[1])]
    return max(below + [float(len(s[1]) != len(t[1]))]) / 2


def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)

def feature_distance(x, y, features):
    return math.hypot(*(f(x) - f(y) for f in features))

def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
