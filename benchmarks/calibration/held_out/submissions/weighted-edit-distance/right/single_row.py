from itertools import accumulate

def weighted_edit_distance(u, v, cost):
    row = list(accumulate((cost["", b] for b in v), initial=0))
    for a in u:
        corner = row[0]
        row[0] += cost[a, ""]
        for j, b in enumerate(v, 1):
            corner, row[j] = row[j], min(corner + cost[a, b], row[j] + cost[a, ""], row[j-1] + cost["", b])
    return row[-1]
