# Caught by: Divides by the sum of the lengths
def normalised_distance(u, v):
    row = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        above, row = row, [i]
        for j, b in enumerate(v):
            row.append(min(above[j + 1], row[j], above[j]) + (a != b))
    return row[-1] / (len(u + v) or 1)
