# Caught by: Finds the least number of edits
from functools import cache


def freeze(tree):
    return tree[0], tuple(map(freeze, tree[1]))


@cache
def d(f, h):
    if not f or not h:
        return sum(1 + d(children, ()) for _, children in f + h)
    (a, g), (b, k) = f[-1], h[-1]
    return (a != b) + min(d(f[:-1] + g, h), d(f, h[:-1] + k), d(f[:-1], h[:-1]) + d(g, k))


def tree_edit_distance(s, t):
    return d((freeze(s),), (freeze(t),))
