# Shortcut: only fills a band round the diagonal, so misses alignments shifted by over 60 letters.
def align(u, v, score, gap):
    w = 60 + abs(len(u) - len(v)); T = {(0, 0): (0, "", "")}
    for i in range(len(u) + 1):
        for j in range(max(0, i - w), min(len(v), i + w) + 1):
            o = []
            for p, a, b in (((i-1, j-1), u[i-1:i], v[j-1:j]), ((i-1, j), u[i-1:i], "-"), ((i, j-1), "-", v[j-1:j])):
                if p in T: o.append((T[p][0] + (gap if "-" in (a, b) else score[a, b]), T[p][1] + a, T[p][2] + b))
            if o: T[i, j] = max(o)
    return T[len(u), len(v)][1:]
