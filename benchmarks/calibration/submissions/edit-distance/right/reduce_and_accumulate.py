from functools import reduce
from itertools import accumulate

step = lambda v: lambda row, a: list(accumulate(
    (min(d + (a != b), t + 1) for d, t, b in zip(row, row[1:], v)),
    lambda left, x: min(left + 1, x), initial=row[0] + 1))
edit_distance = lambda u, v: reduce(step(v), u, list(range(len(v) + 1)))[-1]

assert edit_distance("abaa", "aab") == 2
