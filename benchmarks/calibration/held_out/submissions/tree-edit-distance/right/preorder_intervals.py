def preorder(tree):
    below = [node for child in tree[1] for node in preorder(child)]
    return [(tree[0], len(below) + 1)] + below


def tree_edit_distance(s, t):
    u, v, memo = preorder(s), preorder(t), {}

    def d(i, p, j, q):
        if i == p or j == q:
            return p - i + q - j
        key = i, p, j, q
        if key not in memo:
            (a, m), (b, n) = u[i], v[j]
            memo[key] = min(1 + d(i + 1, p, j, q), 1 + d(i, p, j + 1, q),
                            (a != b) + d(i + 1, i + m, j + 1, j + n) + d(i + m, p, j + n, q))
        return memo[key]

    return d(0, len(u), 0, len(v))
