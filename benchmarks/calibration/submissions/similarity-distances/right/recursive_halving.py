from itertools import zip_longest
def prefix_distance(x, y):
    if x == y:
        return 0.0
    return prefix_distance(x[1:], y[1:]) / 2 if x[:1] == y[:1] else 1.0
def tree_distance(s, t):
    if s is None or t is None or s[0] != t[0]:
        return 1.0
    return max([0.0] + [tree_distance(a, b) for a, b in zip_longest(s[1], t[1])]) / 2
def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)
def feature_distance(x, y, features):
    total = 0
    for f in features:
        total += (f(x) - f(y)) ** 2
    return total ** 0.5
def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
