def count_alignments(x, y):
    row = [(j, 1) for j in range(len(y) + 1)]
    for i, a in enumerate(x, 1):
        new = [(i, 1)]
        for j, b in enumerate(y):
            ways = [(row[j][0] + (a != b), row[j][1]), (row[j+1][0] + 1, row[j+1][1]), (new[j][0] + 1, new[j][1])]
            least = min(c for c, _ in ways)
            new.append((least, sum(k for c, k in ways if c == least)))
        row = new
    return row[-1][1]
