# Shortcut: looks only at a band of 30 around the diagonal, so far-shifted matches are lost.
def lcs(u, v):
    row = [""] * (len(v) + 1)
    for i, a in enumerate(u):
        old = row[:]
        for j in range(max(0, i - 30), min(len(v), i + 30)):
            row[j + 1] = old[j] + a if a == v[j] else max(row[j], old[j + 1], key=len)
    return max(row, key=len)
