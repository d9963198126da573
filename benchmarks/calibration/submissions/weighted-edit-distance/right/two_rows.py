from itertools import accumulate


def weighted_edit_distance(u, v, cost):
    row = list(accumulate((cost["", b] for b in v), initial=0))
    for a in u:
        old, row = row, [row[0] + cost[a, ""]]
        for j, b in enumerate(v):
            row.append(min(old[j + 1] + cost[a, ""], row[j] + cost["", b], old[j] + cost[a, b]))
    return row[-1]
