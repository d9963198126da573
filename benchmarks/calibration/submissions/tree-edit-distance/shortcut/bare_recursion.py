# Shortcut: the recurrence with an exit for equal hedges but no memo, so exponential time.
def d(x, y):
    if x == y:
        return 0
    if not x or not y:
        return sum(1 + d(c, []) for _, c in x + y)
    (a, g), (b, k) = x[-1], y[-1]
    best = d(x[:-1], y[:-1]) + d(g, k) + (a != b)
    return best if best < 2 else min(best, d(x[:-1] + g, y) + 1, d(x, y[:-1] + k) + 1)
def tree_edit_distance(s, t):
    return d([s], [t])
