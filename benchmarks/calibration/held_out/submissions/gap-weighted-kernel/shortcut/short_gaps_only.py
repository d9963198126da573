# Shortcut: ignores steps of more than 12 letters.
def gap_weighted_kernel(x, y, p, decay):
    E = {(i, j): decay ** 2 for i, a in enumerate(x) for j, b in enumerate(y) if a == b}
    for _ in range(p - 1):
        E = {(i, j): sum(E.get((i - a, j - b), 0) * decay ** (a + b) for a in range(1, 13) for b in range(1, 13)) for i, j in E}
    return float(sum(E.values()))
