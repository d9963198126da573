U = [(1, 0, 0, 1), (0, 0, 1, 1), (1, 0, 0, 0), (0, 0, 0, 1), (1, 1, 0, 0), (-1, 0, 1, 0), (0, 1, 0, -1)]
V = [(1, 0, 0, 1), (1, 0, 0, 0), (0, 1, 0, -1), (-1, 0, 1, 0), (0, 0, 0, 1), (1, 1, 0, 0), (0, 0, 1, 1)]
W = [(1, 0, 0, 1, -1, 0, 1), (0, 0, 1, 0, 1, 0, 0), (0, 1, 0, 1, 0, 0, 0), (1, -1, 1, 0, 0, 1, 0)]


def mix(weights, blocks):
    r = range(len(blocks[0]))
    return [[sum(w * m[i][j] for w, m in zip(weights, blocks) if w) for j in r] for i in r]


def multiply(a, b):
    n = len(a)
    if n == 1:
        return [[a[0][0] * b[0][0]]]
    qa, qb = ([[row[j::2] for row in m[i::2]] for i in (0, 1) for j in (0, 1)] for m in (a, b))
    ms = [multiply(mix(u, qa), mix(v, qb)) for u, v in zip(U, V)]
    c = [mix(w, ms) for w in W]
    return [[c[i % 2 * 2 + j % 2][i // 2][j // 2] for j in range(n)] for i in range(n)]
