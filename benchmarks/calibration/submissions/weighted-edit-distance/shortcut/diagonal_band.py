# Shortcut: fills only a band round the diagonal, wrong when the best alignment shifts by over 40 more letters.
def weighted_edit_distance(u, v, cost):
    d, w = {(0, 0): 0}, abs(len(u) - len(v)) + 40
    for i in range(len(u) + 1):
        for j in range(max(0, i - w), min(len(v), i + w) + 1):
            if i or j:
                d[i, j] = min(d[p, q] + cost[u[p:i], v[q:j]] for p, q in ((i - 1, j), (i, j - 1), (i - 1, j - 1)) if (p, q) in d)
    return d[len(u), len(v)]
