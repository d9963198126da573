# Caught by: Finds a best alignment under any scores
def align(u, v, score, gap):
    row = [(gap * j, "-" * j, v[:j]) for j in range(len(v) + 1)]
    for i, a in enumerate(u, 1):
        above, row = row, [(gap * i, u[:i], "-" * i)]
        for j, b in enumerate(v):
            steps = [(above[j], score[a, b], a, b)]
            if a != b:
                steps += [(above[j + 1], gap, a, "-"), (row[j], gap, "-", b)]
            row.append(max((total + points, top + x, bottom + y) for (total, top, bottom), points, x, y in steps))
    return row[-1][1:]
