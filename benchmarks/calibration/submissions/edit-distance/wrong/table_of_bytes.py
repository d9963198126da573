# Caught by: Uses O(n + m) space
def edit_distance(u, v):
    table = [bytearray(len(v) + 1) for _ in range(len(u) + 1)]
    for i in range(len(u) + 1):
        for j in range(len(v) + 1):
            if min(i, j) == 0:
                table[i][j] = max(i, j)
            else:
                table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (u[i - 1] != v[j - 1]))
    return table[-1][-1]
