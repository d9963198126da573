from itertools import accumulate
from operator import add


def all_subsequences_kernel(x, y):
    column = [1] * (len(x) + 1)
    for b in y:
        matched = accumulate((count * (a == b) for a, count in zip(x, column)), initial=0)
        column = list(map(add, column, matched))
    return column[-1]
