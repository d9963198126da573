# Caught by: Counts the optimal alignments
def count_alignments(x, y):
    row = [(j, 1.0) for j in range(len(y) + 1)]
    for i, a in enumerate(x, 1):
        above, row = row, [(i, 1.0)]
        for j, b in enumerate(y):
            steps = (above[j][0] - (a == b), above[j][1]), above[j + 1], row[j]
            least = min(steps)[0]
            row.append((least + 1, sum(count for d, count in steps if d == least)))
    return int(row[-1][1])
