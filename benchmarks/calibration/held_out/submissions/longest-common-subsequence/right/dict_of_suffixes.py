from collections import defaultdict

def lcs(u, v):
    t = defaultdict(int)
    for i in reversed(range(len(u))):
        for j in reversed(range(len(v))):
            t[i, j] = t[i + 1, j + 1] + 1 if u[i] == v[j] else max(t[i + 1, j], t[i, j + 1])
    i = j = 0
    out = ""
    while t[i, j]:
        if u[i] == v[j]:
            out += u[i]
            i, j = i + 1, j + 1
        elif t[i + 1, j] == t[i, j]:
            i += 1
        else:
            j += 1
    return out
