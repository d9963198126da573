# Caught by: Counts the optimal alignments
def count_alignments(x, y):
    row = [(j, 1) for j in range(len(y) + 1)]
    for i, a in enumerate(x, 1):
        above, row = row, [(i, 1)]
        for j, b in enumerate(y):
            steps = above[j], above[j + 1], row[j]
            least = min(steps)[0]
            row.append((least + (a != b), sum(count for d, count in steps if d == least)))
    return row[-1][1]
