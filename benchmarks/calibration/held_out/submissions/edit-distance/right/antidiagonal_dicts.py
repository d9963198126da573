def edit_distance(u, v):
    n, m = len(u), len(v)
    if not n or not m:
        return n + m
    older, old = {}, {}
    for s in range(n + m + 1):
        new = {}
        for i in range(max(0, s - m), min(n, s) + 1):
            j = s - i
            if i == 0 or j == 0:
                new[i] = s
            else:
                new[i] = min(old[i] + 1, old[i - 1] + 1, older[i - 1] + (u[i - 1] != v[j - 1]))
        older, old = old, new
    return old[n]
