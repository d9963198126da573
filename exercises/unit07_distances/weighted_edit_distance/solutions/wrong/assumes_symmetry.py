# Caught by: Finds the least cost
from itertools import accumulate


def weighted_edit_distance(u, v, cost):
    if len(v) > len(u):
        u, v = v, u
    row = list(accumulate((cost["", b] for b in v), initial=0))
    for a in u:
        above, row = row, [row[0] + cost[a, ""]]
        for j, b in enumerate(v):
            row.append(min(above[j] + cost[a, b], above[j + 1] + cost[a, ""], row[j] + cost["", b]))
    return row[-1]
