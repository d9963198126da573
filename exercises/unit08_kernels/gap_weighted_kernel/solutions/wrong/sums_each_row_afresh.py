# Caught by: Takes O(nm) time for a fixed p
def gap_weighted_kernel(x, y, p, decay):
    S = [[1] * (len(y) + 1) for _ in range(len(x) + 1)]
    for _ in range(p - 1):
        shorter, S = S, [[0] * (len(y) + 1) for _ in range(len(x) + 1)]
        for i, a in enumerate(x):
            for j in range(len(y)):
                row = sum(shorter[i][b] * decay ** (j - b + 2) for b in range(j + 1) if y[b] == a)
                S[i + 1][j + 1] = decay * S[i][j + 1] + row
    return sum(decay**2 * S[i][j] for i, a in enumerate(x) for j, b in enumerate(y) if a == b)
