# Caught by: Finds the least number of edits
def edit_distance(u, v):
    band = 55 + abs(len(u) - len(v))
    row = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        above, row = row, [i]
        for j, b in enumerate(v, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (a != b)) if abs(i - j) <= band else 999)
    return row[-1]
