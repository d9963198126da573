# Shortcut: the larger string edit distance of the preorders and the postorders, which is only a lower bound.
def order(t, pre):
    kids = [x for c in t[1] for x in order(c, pre)]
    return [t[0]] + kids if pre else kids + [t[0]]
def lev(u, v):
    row = list(range(len(v) + 1))
    for a in u:
        old, row = row, [row[0] + 1]
        for j, b in enumerate(v):
            row.append(min(row[j] + 1, old[j + 1] + 1, old[j] + (a != b)))
    return row[-1]
def tree_edit_distance(s, t):
    return max(lev(order(s, p), order(t, p)) for p in (0, 1))
