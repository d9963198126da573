def all_substrings_kernel(x, y):
    total = 1
    starts = [(i, 0) for i in range(len(x))] + [(0, j) for j in range(1, len(y))]
    for i, j in starts:
        run = 0
        while i < len(x) and j < len(y):
            run = run + 1 if x[i] == y[j] else 0
            total += run
            i += 1
            j += 1
    return total
