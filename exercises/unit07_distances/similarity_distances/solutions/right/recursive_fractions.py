import math
from fractions import Fraction


def prefix_distance(x, y):
    if x == y:
        return 0
    return Fraction(prefix_distance(x[1:], y[1:]), 2) if x[:1] == y[:1] else 1


def tree_distance(s, t):
    if s[0] != t[0]:
        return 1
    if len(s[1]) != len(t[1]):
        return Fraction(1, 2)
    return Fraction(max(map(tree_distance, s[1], t[1]), default=0), 2)


def distance_from_similarity(x, y, s):
    return (s(x, x) + s(y, y)) - (s(x, y) + s(y, x))


def feature_distance(x, y, features):
    return math.dist([f(x) for f in features], [f(y) for f in features])


def prototype_embedding(w, prototypes, distance):
    return tuple(distance(w, p) for p in prototypes)
