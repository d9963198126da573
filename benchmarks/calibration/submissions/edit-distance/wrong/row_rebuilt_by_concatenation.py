# Caught by: Takes O(nm) time
def edit_distance(u, v):
    prev = tuple(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        cur = (i,)
        for j, b in enumerate(v, 1):
            cur = cur + (min(cur[-1] + 1, prev[j] + 1, prev[j - 1] + (a != b)),)
        prev = cur
    return prev[-1]
