def prefixes(w):
    return {w[:i] for i in range(1, len(w) + 1)}


def prefix_distance(x, y):
    return 0 if x == y else 1 / 2 ** len(prefixes(x) & prefixes(y))


def nodes(tree, address=()):
    yield address, tree[0]
    for i, child in enumerate(tree[1]):
        yield from nodes(child, address + (i,))


def tree_distance(s, t):
    return max((2 ** -len(address) for address, _ in set(nodes(s)) ^ set(nodes(t))), default=0)


def distance_from_similarity(x, y, s):
    signed = [(x, 1), (y, -1)]
    return sum(i * j * s(a, b) for a, i in signed for b, j in signed)


def feature_distance(x, y, features):
    total = 0
    while features:
        f = features.pop()
        total += (f(x) - f(y)) ** 2
    return total**0.5


def prototype_embedding(w, prototypes, distance):
    for p in prototypes:
        yield distance(w, p)
