def align(u, v, score, gap):
    table = {(0, 0): (0, 0, 0)}
    for i in range(len(u) + 1):
        for j in range(len(v) + 1):
            moves = [
                (table[i - di, j - dj][0] + (score[u[i - 1], v[j - 1]] if di and dj else gap), di, dj)
                for di, dj in ((0, 1), (1, 0), (1, 1))
                if (i - di, j - dj) in table
            ]
            if moves:
                table[i, j] = max(moves, key=lambda move: move[0])
    top = bottom = ""
    i, j = len(u), len(v)
    while i or j:
        _, di, dj = table[i, j]
        i, j = i - di, j - dj
        top, bottom = (u[i] if di else "-") + top, (v[j] if dj else "-") + bottom
    return top, bottom
