# Caught by: Finds the least number of edits
def edit_distance(u, v):
    above = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        row = [i]
        for j, b in enumerate(v, 1):
            row.append(min(above[j], row[j - 1], above[j - 1]) + (a != b))
        above = row
    return above[-1]
