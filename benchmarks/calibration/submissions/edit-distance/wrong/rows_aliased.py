# Caught by: Finds the least number of edits
def edit_distance(u, v):
    prev = list(range(len(v) + 1))
    cur = [0] * (len(v) + 1)
    for i in range(len(u)):
        cur[0] = i + 1
        for j in range(len(v)):
            cur[j+1] = min(cur[j] + 1, prev[j+1] + 1, prev[j] + (u[i] != v[j]))
        prev = cur
    return prev[-1]
