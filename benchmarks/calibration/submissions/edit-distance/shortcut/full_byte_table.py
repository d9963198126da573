# Shortcut: keeps the whole table, O(nm) space, packed into bytes to fit under the memory limit.
def edit_distance(u, v):
    T = [bytes(range(len(v) + 1))]
    for a in u:
        r = bytearray([len(T)])
        for j, b in enumerate(v): r.append(min(r[j] + 1, T[-1][j+1] + 1, T[-1][j] + (a != b)))
        T.append(r)
    return T[-1][-1]
