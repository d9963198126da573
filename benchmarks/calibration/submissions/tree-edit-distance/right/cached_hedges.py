from functools import cache


def freeze(tree):
    return tree[0], tuple(freeze(c) for c in tree[1])


def tree_edit_distance(s, t):
    @cache
    def d(x, y):
        if not x or not y:
            return sum(1 + d(kids, ()) for _, kids in x + y)
        (a, g), (b, k) = x[-1], y[-1]
        return min(d(x[:-1] + g, y) + 1, d(x, y[:-1] + k) + 1, d(x[:-1], y[:-1]) + d(g, k) + (a != b))

    return d((freeze(s),), (freeze(t),))
