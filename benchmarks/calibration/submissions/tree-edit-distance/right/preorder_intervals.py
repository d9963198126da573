import sys

sys.setrecursionlimit(10000)


def flatten(tree):
    below = [node for child in tree[1] for node in flatten(child)]
    return [(tree[0], len(below) + 1)] + below


def tree_edit_distance(s, t):
    xs, ys, memo = flatten(s), flatten(t), {}

    def d(i, j, k, l):
        if i == j or k == l:
            return j - i + l - k
        key = i, j, k, l
        if key not in memo:
            (a, p), (b, q) = xs[i], ys[k]
            memo[key] = min(1 + d(i + 1, j, k, l), 1 + d(i, j, k + 1, l),
                            int(a != b) + d(i + 1, i + p, k + 1, k + q) + d(i + p, j, k + q, l))
        return memo[key]

    return d(0, len(xs), 0, len(ys))
