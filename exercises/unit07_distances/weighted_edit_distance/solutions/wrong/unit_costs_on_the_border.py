# Caught by: Finds the least cost
def weighted_edit_distance(u, v, cost):
    row = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        above, row = row, [i]
        for j, b in enumerate(v):
            row.append(min(above[j] + cost[a, b], above[j + 1] + cost[a, ""], row[j] + cost["", b]))
    return row[-1]
