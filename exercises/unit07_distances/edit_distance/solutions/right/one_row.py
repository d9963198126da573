def edit_distance(u, v):
    row = list(range(len(v) + 1))
    for i in range(len(u)):
        diagonal, row[0] = row[0], i + 1
        for j in range(len(v)):
            best = diagonal if u[i] == v[j] else 1 + min(diagonal, row[j], row[j + 1])
            diagonal, row[j + 1] = row[j + 1], best
    return row[-1]
