def edit_distance(u, v):
    if len(v) > len(u):
        u, v = v, u
    row = list(range(len(v) + 1))
    for a in u:
        corner = row[0]
        row[0] += 1
        for j, b in enumerate(v, 1):
            corner, row[j] = row[j], min(row[j] + 1, row[j - 1] + 1, corner + (a != b))
    return row[-1]
