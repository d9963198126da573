def edit_distance(u, v):
    row = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        corner, row[0] = row[0], i
        for j, b in enumerate(v, 1):
            corner, row[j] = row[j], min(row[j] + 1, row[j-1] + 1, corner + (a != b))
    return row[-1]
