# Caught by: Uses O(n + m) space
import functools


def edit_distance(u, v):
    @functools.cache
    def d(i, j):
        if i == 0 or j == 0:
            return i + j
        return min(d(i - 1, j) + 1, d(i, j - 1) + 1, d(i - 1, j - 1) + (u[i - 1] != v[j - 1]))

    return d(len(u), len(v))
