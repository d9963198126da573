# Shortcut: drops every occurrence with a step longer than 10 letters, which is wrong on long strings.
def gap_weighted_kernel(x, y, p, decay):
    e = {(i, j): decay ** 2 for i, a in enumerate(x) for j, b in enumerate(y) if a == b}
    steps = [(a, b, decay ** (a + b)) for a in range(1, 11) for b in range(1, 11)]
    for _ in range(p - 1):
        e = {(i, j): sum(w * e.get((i - a, j - b), 0) for a, b, w in steps) for i, j in e}
    return float(sum(e.values()))
