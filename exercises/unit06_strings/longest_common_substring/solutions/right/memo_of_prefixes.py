from functools import cache
from itertools import product


def longest_common_substring(u, v):
    @cache
    def shared(i, j):
        if i == len(u) or j == len(v) or u[i] != v[j]:
            return ""
        return u[i] + shared(i + 1, j + 1)

    return max((shared(i, j) for i, j in product(range(len(u)), range(len(v)))), key=len, default="")
