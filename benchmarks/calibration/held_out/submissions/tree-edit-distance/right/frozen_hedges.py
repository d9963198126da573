from functools import cache


def freeze(tree):
    return tree[0], tuple(map(freeze, tree[1]))


def size(hedge):
    return sum(1 + size(children) for _, children in hedge)


def tree_edit_distance(s, t):
    @cache
    def d(f, h):
        if not f or not h:
            return size(f + h)
        (a, g), (b, k) = f[-1], h[-1]
        return min(d(f[:-1] + g, h) + 1, d(f, h[:-1] + k) + 1, d(f[:-1], h[:-1]) + d(g, k) + (a != b))

    return d((freeze(s),), (freeze(t),))
