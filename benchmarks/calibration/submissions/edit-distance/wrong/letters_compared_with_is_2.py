# Caught by: Finds the least number of edits
def edit_distance(u, v):
    p = list(range(len(v) + 1))
    for a in u:
        c = [p[0] + 1]
        for j, b in enumerate(v):
            c.append(p[j] if a is b else 1 + min(p[j], p[j + 1], c[j]))
        p = c
    return p[-1]
