from collections import defaultdict
from itertools import product


def gap_weighted_kernel(x, y, p, decay):
    cells = list(product(range(len(x)), range(len(y))))
    E = {(i, j): decay**2 for i, j in cells if x[i] == y[j]}
    for _ in range(p - 1):
        S = defaultdict(float)
        for i, j in cells:
            S[i, j] = E.get((i, j), 0) + decay * (S[i - 1, j] + S[i, j - 1]) - decay**2 * S[i - 1, j - 1]
        E = {(i, j): decay**2 * S[i - 1, j - 1] for i, j in E}
    return sum(E.values())
