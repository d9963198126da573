# Caught by: Counts the pairs of equal subsequences
def all_subsequences_kernel(x, y):
    K = [[1] * (len(y) + 1) for _ in range(len(x) + 1)]
    for i in range(1, len(x) + 1):
        last, aux = 0, [0] * (len(y) + 1)
        for j in range(1, len(y) + 1):
            aux[k] = aux[last]
            if x[i - 1] == y[j - 1]:
                aux[j] = aux[last] + K[i - 1][j - 1]
                last = k
        for j in range(1, len(y) + 1):
            K[i][j] = K[i - 1][j] + aux[j]
    return K[-1][-1]
