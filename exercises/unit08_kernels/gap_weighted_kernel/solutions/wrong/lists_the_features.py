# Caught by: Takes O(p) time for fixed lengths
from collections import Counter


def features(w, p, decay):
    unfinished, finished = Counter(), Counter()
    for letter in w:
        longer = {s + letter: weight for s, weight in [("", 1), *unfinished.items()]}
        for s, weight in longer.items():
            if len(s) == p:
                finished[s] += weight * decay
            else:
                unfinished[s] += weight
        for s in unfinished:
            unfinished[s] *= decay
    return finished


def gap_weighted_kernel(x, y, p, decay):
    left, right = features(x, p, decay), features(y, p, decay)
    return sum(left[s] * right[s] for s in left)
