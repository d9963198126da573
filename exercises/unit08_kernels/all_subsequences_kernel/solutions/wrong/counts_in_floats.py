# Caught by: Counts the pairs of equal subsequences
def all_subsequences_kernel(x, y):
    row = [1.0] * (len(y) + 1)
    for a in x:
        above, row = row, [1.0]
        for j, b in enumerate(y):
            row.append(above[j + 1] + row[j] - (above[j] if a != b else 0))
    return int(row[-1])
