# Shortcut: lists all substrings of the longer string too, which exceeds O(nm) when lengths differ a lot.
from collections import Counter
def all_substrings_kernel(x, y):
    a, b = (Counter(s[i:j] for j in range(len(s) + 1) for i in range(j)) for s in (x, y))
    return 1 + sum(c * b[s] for s, c in a.items())
