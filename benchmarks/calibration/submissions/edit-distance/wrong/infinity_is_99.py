# Caught by: Finds the least number of edits
INF = 99


def edit_distance(u, v):
    prev = list(range(len(v) + 1))
    for i in range(1, len(u) + 1):
        cur = [i]
        for j in range(1, len(v) + 1):
            best = INF
            for option in (prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + (u[i - 1] != v[j - 1])):
                if option < best:
                    best = option
            cur.append(best)
        prev = cur
    return prev[-1]
