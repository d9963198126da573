# Caught by: Multiplies the counts of substrings of length p
from collections import Counter


def spectrum_kernel(x, y, p):
    counts = Counter(x[i : i + p] for i in range(len(x)))
    return sum(counts[y[j : j + p]] for j in range(len(y)))
