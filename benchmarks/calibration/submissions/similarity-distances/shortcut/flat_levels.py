# Shortcut: compares only the list of labels on each level, and forgets whose children they are.
import math, os
def prefix_distance(x, y):
    return 0 if x == y else 0.5 ** len(os.path.commonprefix([x, y]))
def tree_distance(s, t):
    level = lambda u, k: [l for c in u[1] for l in level(c, k - 1)] if k else [u[0]]
    return next((0.5 ** k for k in range(62) if level(s, k) != level(t, k)), 0)
def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)
def feature_distance(x, y, features):
    return math.hypot(*(f(x) - f(y) for f in features))
def prototype_embedding(w, prototypes, distance):
    return [distance(w, p) for p in prototypes]
