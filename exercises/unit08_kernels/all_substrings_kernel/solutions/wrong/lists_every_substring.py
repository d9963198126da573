# Caught by: Takes O(nm) time
from collections import Counter


def all_substrings_kernel(x, y):
    left, right = (Counter(w[i:j] for i in range(len(w)) for j in range(i + 1, len(w) + 1)) for w in (x, y))
    return 1 + sum(left[s] * right[s] for s in left)
