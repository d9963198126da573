# Caught by: Counts the pairs of equal subsequences
def all_subsequences_kernel(x, y):
    row = [0] * (len(y) + 1)
    for a in x:
        above, row = row, [0]
        for j, b in enumerate(y):
            row.append(above[j + 1] + row[j] + (1 if a == b else -above[j]))
    return row[-1]
