# Caught by: Makes O(nm) additions
def all_subsequences_kernel(x, y):
    row = [1] * (len(y) + 1)
    for a in x:
        row = [row[j] + sum(row[k] for k in range(j) if y[k] == a) for j in range(len(y) + 1)]
    return row[-1]
