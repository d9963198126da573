# Caught by: Takes O(p(n + m)) time
def spectrum_kernel(x, y, p):
    pieces = [y[j : j + p] for j in range(len(y) - p + 1)]
    return sum(pieces.count(x[i : i + p]) for i in range(len(x) - p + 1))
