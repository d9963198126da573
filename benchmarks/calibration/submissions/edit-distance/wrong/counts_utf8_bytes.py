# Caught by: Finds the least number of edits
def edit_distance(u, v):
    u, v = u.encode(), v.encode()  # bytes compare faster
    prev = range(len(v) + 1)
    for i, a in enumerate(u):
        cur = [i + 1]
        for j, b in enumerate(v):
            cur.append(min(cur[j] + 1, prev[j + 1] + 1, prev[j] + (a != b)))
        prev = cur
    return prev[-1]
