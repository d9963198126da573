# Shortcut: sums over all pairs of matches, in time p n^2 m^2.
def gap_weighted_kernel(x, y, p, decay):
    E = {(i, j): decay ** 2 for i, a in enumerate(x) for j, b in enumerate(y) if a == b}
    for _ in range(p - 1):
        E = {(i, j): sum(w * decay ** (i - a + j - b) for (a, b), w in E.items() if a < i and b < j) for i, j in E}
    return float(sum(E.values()))
