def next_row(row, a, v):
    out = [row[0] + 1]
    for j in range(len(v)):
        out += [min(out[j] + 1, row[j + 1] + 1, row[j] + (0 if a == v[j] else 1))]
    return out

def row_for(u, i, v):
    if i == 0:
        return [*range(len(v) + 1)]
    return next_row(row_for(u, i - 1, v), u[i - 1], v)

def edit_distance(u, v):
    return row_for(u, len(u), v)[-1]
