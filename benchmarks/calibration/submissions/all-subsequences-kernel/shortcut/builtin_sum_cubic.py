# Shortcut: recomputes each sum from the start, O(n m^2), hidden inside built-ins.
from itertools import compress
def all_subsequences_kernel(x, y):
    row = [1] * (len(y) + 1)
    for a in x:
        mask = [a == b for b in y]
        row = [r + sum(compress(row, mask[:j])) for j, r in enumerate(row)]
    return row[-1]
