# Shortcut: sums every prefix from the start inside built-ins, O(n m^2) additions.
from itertools import compress


def all_subsequences_kernel(x, y):
    row = [1] * (len(y) + 1)
    for a in x:
        mask = [a == b for b in y]
        row = [v + sum(compress(row[:j], mask)) for j, v in enumerate(row)]
    return row[-1]
