from functools import cache


def freeze(tree):
    return tree[0], tuple(freeze(child) for child in tree[1])


def size(hedge):
    return sum(1 + size(children) for _, children in hedge)


@cache
def distance(f, h):
    if not f or not h:
        return size(f) + size(h)
    (a, g), (b, k) = f[-1], h[-1]
    return min(
        distance(f[:-1] + g, h) + 1,
        distance(f, h[:-1] + k) + 1,
        distance(f[:-1], h[:-1]) + distance(g, k) + (a != b),
    )


def tree_edit_distance(s, t):
    return distance((freeze(s),), (freeze(t),))
