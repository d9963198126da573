# Shortcut: sums over all earlier matching pairs, which takes O(p n^2 m^2) time.
def gap_weighted_kernel(x, y, p, decay):
    e = {(i, j): decay ** 2 for i, a in enumerate(x) for j, b in enumerate(y) if a == b}
    for _ in range(p - 1):
        e = {(i, j): sum(w * decay ** (i - a + j - b) for (a, b), w in e.items() if a < i and b < j) for i, j in e}
    return float(sum(e.values()))
