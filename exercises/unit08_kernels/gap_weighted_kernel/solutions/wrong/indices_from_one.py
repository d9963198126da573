# Caught by: Weighs each pair by its spans
def gap_weighted_kernel(x, y, p, decay):
    S = [[1] * (len(y) + 1) for _ in range(len(x) + 1)]
    for _ in range(p):
        shorter, S, total = S, [[0] * (len(y) + 1) for _ in range(len(x) + 1)], 0
        for i in range(1, len(x)):
            for j in range(1, len(y)):
                E = decay**2 * shorter[i - 1][j - 1] * (x[i] == y[j])
                S[i][j] = E + decay * (S[i - 1][j] + S[i][j - 1]) - decay**2 * S[i - 1][j - 1]
                total += E
    return total
