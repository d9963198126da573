from collections import Counter


def spectrum_kernel(x, y, p):
    counts = Counter(x[i - p:i] for i in range(p, len(x) + 1))
    return sum(counts[y[i - p:i]] for i in range(p, len(y) + 1))
