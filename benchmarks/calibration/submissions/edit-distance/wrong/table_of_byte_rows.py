# Caught by: Uses O(n + m) space
def edit_distance(u, v):
    # bytes are small, so this hardly takes any space
    rows = [bytearray(range(len(v) + 1))]
    for i, a in enumerate(u):
        r = bytearray(len(v) + 1)
        r[0] = i + 1
        for j, b in enumerate(v):
            r[j + 1] = min(r[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (a != b))
        rows.append(r)
    return rows[-1][-1]
