# Caught by: Finds a best alignment under any scores
def align(u, v, score, gap):
    best = [[gap * (i + j) for j in range(len(v) + 1)] for i in range(len(u) + 1)]
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            best[i][j] = max(best[i - 1][j - 1] + score[a, b], best[i - 1][j] + gap, best[i][j - 1] + gap)
    top = bottom = ""
    i, j = len(u), len(v)
    while i and j:
        if best[i][j] == best[i - 1][j] + gap:
            top, bottom, i = u[i - 1] + top, "-" + bottom, i - 1
        elif best[i][j] == best[i][j - 1] + gap:
            top, bottom, j = "-" + top, v[j - 1] + bottom, j - 1
        else:
            top, bottom, i, j = u[i - 1] + top, v[j - 1] + bottom, i - 1, j - 1
    return top, bottom
