# Caught by: Finds the best rotation
def circular_distance(u, v):
    if not u or not v:
        return len(u + v)
    row = [0] * (2 * len(u) + 1)
    for i, b in enumerate(v, 1):
        above, row = row, [i]
        for j, a in enumerate(u + u):
            row.append(min(above[j + 1] + 1, row[j] + 1, above[j] + (a != b)))
    return max(min(row), abs(len(u) - len(v)))
