# Caught by: Counts a swap as one edit
def swap_distance(u, v):
    d = [[i + j for j in range(len(v) + 1)] for i in range(len(u) + 1)]
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (a != b))
            k, l = u.rfind(b, 0, i - 1), v.rfind(a, 0, j - 1)
            if k >= 0 and l >= 0:
                d[i][j] = min(d[i][j], d[k][l] + (i - k - 2) + 1 + (j - l - 2))
    return d[-1][-1]
