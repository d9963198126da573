def all_subsequences_kernel(x, y):
    k = {}
    for i in range(len(x) + 1):
        for j in range(len(y) + 1):
            if i == 0 or j == 0:
                k[i, j] = 1
            elif x[i - 1] == y[j - 1]:
                k[i, j] = k[i - 1, j] + k[i, j - 1]
            else:
                k[i, j] = k[i - 1, j] + k[i, j - 1] - k[i - 1, j - 1]
    return k[len(x), len(y)]
