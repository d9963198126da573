from itertools import accumulate
from math import fsum


def gap_weighted_kernel(x, y, p, decay):
    if not x or not y:
        return 0.0

    def sweep(table):
        return list(zip(*(accumulate(row, lambda s, e: s * decay + e) for row in table)))

    ends = [[decay ** 2 * (a == b) for b in y] for a in x]
    for _ in range(p - 1):
        s = sweep(sweep(ends))
        ends = [[decay ** 2 * s[i - 1][j - 1] if i and j and a == b else 0.0
                 for j, b in enumerate(y)] for i, a in enumerate(x)]
    return fsum(map(fsum, ends))
