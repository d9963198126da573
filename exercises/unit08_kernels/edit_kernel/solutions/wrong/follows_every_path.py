# Caught by: Makes O(nm) additions
def count_alignments(x, y):
    d = [[i + j for j in range(len(y) + 1)] for i in range(len(x) + 1)]
    for i, a in enumerate(x, 1):
        for j, b in enumerate(y, 1):
            d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (a != b))

    def paths(i, j):
        if i == 0 or j == 0:
            return 1
        steps = (i - 1, j, 1), (i, j - 1, 1), (i - 1, j - 1, x[i - 1] != y[j - 1])
        return sum(paths(k, l) for k, l, cost in steps if d[k][l] + cost == d[i][j])

    return paths(len(x), len(y))
