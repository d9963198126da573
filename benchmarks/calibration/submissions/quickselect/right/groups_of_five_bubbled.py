def bubble(g):
    g = list(g)
    for _ in g:
        for j in range(len(g) - 1):
            if g[j] > g[j + 1]:
                g[j], g[j + 1] = g[j + 1], g[j]
    return g

def quickselect(items, k):
    if len(items) <= 10:
        return bubble(items)[k - 1]
    groups = [bubble(items[i:i + 5]) for i in range(0, len(items), 5)]
    medians = [g[len(g) // 2] for g in groups]
    p = quickselect(medians, (len(medians) + 1) // 2)
    L = [x for x in items if x < p]
    E = [x for x in items if x == p]
    if k <= len(L): return quickselect(L, k)
    if k <= len(L) + len(E): return p
    return quickselect([x for x in items if x > p], k - len(L) - len(E))
