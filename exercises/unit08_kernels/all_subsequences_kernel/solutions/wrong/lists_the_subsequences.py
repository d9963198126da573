# Caught by: Makes O(nm) additions
from collections import Counter


def features(w):
    counts = Counter([""])
    for letter in w:
        counts += Counter({s + letter: count for s, count in counts.items()})
    return counts


def all_subsequences_kernel(x, y):
    left, right = features(x), features(y)
    return sum(left[s] * right[s] for s in left)
