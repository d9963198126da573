# Caught by: Takes polynomial time
from itertools import combinations


def distinct_substrings(w):
    chosen = ("".join(letters) for k in range(len(w) + 1) for letters in combinations(w, k))
    return len({s for s in chosen if s in w})
