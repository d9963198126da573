from itertools import accumulate
from operator import add


def all_subsequences_kernel(x, y):
    row = [1] * (len(y) + 1)
    for a in x:
        matches = (value if a == b else 0 for value, b in zip(row, y))
        row = list(map(add, row, accumulate(matches, initial=0)))
    return row[-1]


assert all_subsequences_kernel("aaba", "abac") == 16
