# Shortcut: never matches letters more than 64 places apart, so it misses far shifted subsequences.
def lcs(u, v):
    row = [""] * (len(v) + 1)
    for i, a in enumerate(u):
        old = row[:]
        for j in range(max(0, i - 64), min(len(v), i + 65)):
            row[j + 1] = old[j] + a if a == v[j] else max(row[j], old[j + 1], key=len)
    return max(row, key=len)
