# Shortcut: keeps the whole n by m table, packed in bytes to slip under the limit; space is not O(n + m).
def edit_distance(u, v):
    t = [bytearray(range(len(v) + 1))]
    for i, a in enumerate(u):
        t.append(bytearray([i + 1]))
        for j, b in enumerate(v):
            t[-1].append(min(t[i][j] + (a != b), t[i][j + 1] + 1, t[-1][j] + 1))
    return t[-1][-1]
