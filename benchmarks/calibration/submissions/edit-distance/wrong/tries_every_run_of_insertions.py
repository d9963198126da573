# Caught by: Takes O(nm) time
def edit_distance(u, v):
    prev = list(range(len(v) + 1))
    for i in range(1, len(u) + 1):
        cur = [i]
        for j in range(1, len(v) + 1):
            # come from any earlier cell of this row by a run of insertions
            inserts = min(map(int.__add__, cur, range(j, 0, -1)))
            cur = cur + [min(inserts, prev[j] + 1, prev[j - 1] + (u[i - 1] != v[j - 1]))]
        prev = cur
    return prev[-1]
