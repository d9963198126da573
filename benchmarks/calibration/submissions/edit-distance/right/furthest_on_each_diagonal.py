# For each number of edits, how far down each diagonal can we get? O(d * min(n, m)).
def edit_distance(u, v):
    if len(u) > len(v):
        u, v = v, u
    n, m = len(u), len(v)
    goal = m - n
    reach = {}
    for edits in range(m + 1):
        following = {}
        # A diagonal is useful only if the goal can be reached from it within m edits in all.
        for k in range(max(-edits, -n, goal - (m - edits)), min(edits, goal + (m - edits)) + 1):
            i = 0 if edits == 0 else max(reach.get(k, -9) + 1, reach.get(k - 1, -9), reach.get(k + 1, -9) + 1)
            i = min(i, n, m - k)
            while i < n and i + k < m and u[i] == v[i + k]:
                i += 1
            following[k] = i
        reach = following
        if reach.get(goal) == n:
            return edits
