# Caught by: Uses O(n + m) space
from functools import cache


@cache
def row(u, v):
    """Distances from u to every prefix of v. One row at a time!"""
    if u == "":
        return tuple(range(len(v) + 1))
    up = row(u[:-1], v)
    out = [len(u)]
    for j in range(len(v)):
        out.append(min(out[j] + 1, up[j + 1] + 1, up[j] + (u[-1] != v[j])))
    return tuple(out)


def edit_distance(u, v):
    return row(u, v)[-1]
