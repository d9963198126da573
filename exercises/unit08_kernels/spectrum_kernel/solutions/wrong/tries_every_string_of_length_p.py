# Caught by: Takes O(p(n + m)) time
from collections import Counter
from itertools import product


def spectrum_kernel(x, y, p):
    left, right = (Counter(w[i : i + p] for i in range(len(w) - p + 1)) for w in (x, y))
    return sum(left[s] * right[s] for s in map("".join, product(sorted(set(x)), repeat=p)))
