def align(u, v, score, gap):
    assert gap <= 0
    # Start from all gaps: pairing two letters gains their score and saves two gaps.
    G = [[0] * (len(v) + 1) for _ in range(len(u) + 1)]
    for i, a in enumerate(u):
        for j, b in enumerate(v):
            G[i+1][j+1] = max(G[i][j+1], G[i+1][j], G[i][j] + score[a, b] - 2 * gap)
    x, y, top, bottom = list(u), list(v), [], []
    while x or y:
        i, j = len(x), len(y)
        if i and G[i][j] == G[i-1][j]:
            a, b = x.pop(), "-"
        elif j and G[i][j] == G[i][j-1]:
            a, b = "-", y.pop()
        else:
            a, b = x.pop(), y.pop()
        top.append(a)
        bottom.append(b)
    return "".join(top[::-1]), "".join(bottom[::-1])

print(align("a", "a", {("a", "a"): 1}, -1))
