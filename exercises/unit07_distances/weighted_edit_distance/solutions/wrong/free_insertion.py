# Caught by: Finds the least cost
from itertools import accumulate


def weighted_edit_distance(u, v, cost):
    row = list(accumulate((cost["", b] for b in v), initial=0))
    for a in u:
        above, row = row, [row[0] + cost[a, ""]]
        for j, b in enumerate(v):
            inserting = 0 if a == b else cost["", b]
            row.append(min(above[j] + cost[a, b], above[j + 1] + cost[a, ""], row[j] + inserting))
    return row[-1]
