# Caught by: Weighs each pair by its spans
def gap_weighted_kernel(x, y, p, decay):
    S, total = [[1] * (len(y) + 1) for _ in range(len(x) + 1)], 0
    for _ in range(p):
        shorter, S = S, [[0] * (len(y) + 1) for _ in range(len(x) + 1)]
        for i, a in enumerate(x):
            for j, b in enumerate(y):
                E = decay**2 * shorter[i][j] * (a == b)
                S[i + 1][j + 1] = E + decay * (S[i][j + 1] + S[i + 1][j]) - decay**2 * S[i][j]
                total += E
    return total
