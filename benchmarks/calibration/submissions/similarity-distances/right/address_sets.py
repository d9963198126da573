import math
def prefix_distance(x, y):
    return max((2.0 ** -i for i, _ in set(enumerate(x)) ^ set(enumerate(y))), default=0.0)
def nodes(tree, path=()):
    yield path, tree[0]
    for i, child in enumerate(tree[1]):
        yield from nodes(child, path + (i,))
def tree_distance(s, t):
    return max((2.0 ** -len(p) for p, _ in set(nodes(s)) ^ set(nodes(t))), default=0.0)
def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)
def feature_distance(x, y, features):
    return math.sqrt(math.fsum((f(x) - f(y)) ** 2 for f in features))
def prototype_embedding(w, prototypes, distance):
    return list(map(lambda p: distance(w, p), prototypes))
