def describe(n, edges):
    mat = [[0] * n for _ in range(n)]
    for u, v in edges:
        mat[u][v] = mat[v][u] = 1
    sig = [sorted((mat[u][v], sum(p * q for p, q in zip(mat[u], mat[v]))) for v in range(n)) for u in range(n)]
    return mat, sig

def isomorphism(n, edges1, edges2):
    a, sa = describe(n, edges1)
    b, sb = describe(n, edges2)
    if sorted(sa) != sorted(sb):
        return None
    stack = [()]
    while stack:
        f = stack.pop()
        u = len(f)
        if u == n:
            return list(f)
        for v in reversed(range(n)):
            if v not in f and sa[u] == sb[v] and a[u][:u] == [b[v][w] for w in f]:
                stack.append(f + (v,))
    return None
