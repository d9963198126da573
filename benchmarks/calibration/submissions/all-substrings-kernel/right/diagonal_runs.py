from itertools import groupby

def all_substrings_kernel(x, y):
    total = 1
    for d in range(1 - len(x), len(y)):
        span = range(max(0, -d), min(len(x), len(y) - d))
        for same, run in groupby(x[i] == y[i + d] for i in span):
            if same:
                k = len(list(run))
                total += k * (k + 1) // 2
    return total
