def gap_weighted_kernel(x, y, p, decay):
    n, m = len(x), len(y)
    if p > min(n, m):
        return 0.0
    prev = [[1.0] * (m + 1) for _ in range(n + 1)]
    for _ in range(p):
        total = 0.0
        cur = [[0.0] * (m + 1) for _ in range(n + 1)]
        for i in range(n):
            run = 0.0
            for j in range(m):
                e = decay * decay * prev[i][j] if x[i] == y[j] else 0.0
                total += e
                run = run * decay + e
                cur[i + 1][j + 1] = decay * cur[i][j + 1] + run
        prev = cur
    return total
