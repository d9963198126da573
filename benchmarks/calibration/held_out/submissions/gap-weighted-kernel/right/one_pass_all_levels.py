def gap_weighted_kernel(x, y, p, decay):
    m, total = len(y), 0.0
    old = [[1.0] + [0.0] * p for _ in range(m + 1)]
    for a in x:
        new = [[1.0] + [0.0] * p]
        run = [0.0] * (p + 1)
        for j, b in enumerate(y):
            cell = [1.0]
            for k in range(1, p + 1):
                e = decay * decay * old[j][k-1] if a == b else 0.0
                run[k] = run[k] * decay + e
                cell.append(run[k] + decay * old[j+1][k])
            total += e
            new.append(cell)
        old = new
    return total
