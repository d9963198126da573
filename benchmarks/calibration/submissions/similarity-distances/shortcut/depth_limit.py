# Shortcut: treats trees that agree down to depth 40 as equal.
import math, os
def prefix_distance(x, y):
    return 0 if x == y else 0.5 ** len(os.path.commonprefix([x, y]))
def tree_distance(s, t):
    cut = lambda u, k: (u[0], [cut(c, k - 1) for c in u[1]] if k else [])
    return next((0.5 ** k for k in range(41) if cut(s, k) != cut(t, k)), 0)
def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)
def feature_distance(x, y, features):
    return math.hypot(*(f(x) - f(y) for f in features))
def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
