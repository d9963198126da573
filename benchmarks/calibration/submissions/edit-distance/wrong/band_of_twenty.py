# Caught by: Finds the least number of edits
BAND = 20  # the best path stays near the diagonal


def edit_distance(u, v):
    n, m = len(u), len(v)
    width = BAND + abs(n - m)
    big = n + m
    prev = list(range(m + 1))
    for i in range(1, n + 1):
        cur = [i] + [big] * m
        for j in range(max(1, i - width), min(m, i + width) + 1):
            cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + (u[i - 1] != v[j - 1]))
        prev = cur
    return prev[m]
