import math

def _gap(a, b):
    return max((2.0 ** -len(place) for place, _ in set(a) ^ set(b)), default=0.0)

def _nodes(tree, place=()):
    yield place, tree[0]
    for i, child in enumerate(tree[1]):
        yield from _nodes(child, place + (i,))

def prefix_distance(x, y):
    return _gap(((x[:i], c) for i, c in enumerate(x)), ((y[:i], c) for i, c in enumerate(y)))

def tree_distance(s, t):
    return _gap(_nodes(s), _nodes(t))


def distance_from_similarity(x, y, s):
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)

def feature_distance(x, y, features):
    return math.hypot(*(f(x) - f(y) for f in features))

def prototype_embedding(w, prototypes, distance):
    return list(map(lambda p: distance(w, p), prototypes))
