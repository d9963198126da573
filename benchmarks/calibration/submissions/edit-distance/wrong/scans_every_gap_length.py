# Caught by: Takes O(nm) time
def edit_distance(u, v):
    prev = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        cur = [i]
        for j, b in enumerate(v, 1):
            gap = min(cur[k] + j - k for k in range(j))
            cur.append(min(gap, prev[j] + 1, prev[j - 1] + (a != b)))
        prev = cur
    return prev[-1]
