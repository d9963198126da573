import sys
from functools import lru_cache

sys.setrecursionlimit(5000)


def lcs(u, v):
    @lru_cache(maxsize=None)
    def best(i, j):
        if i == len(u) or j == len(v):
            return 0
        return 1 + best(i + 1, j + 1) if u[i] == v[j] else max(best(i + 1, j), best(i, j + 1))

    i = j = 0
    out = []
    while best(i, j):
        if u[i] == v[j]:
            out.append(u[i])
            i, j = i + 1, j + 1
        elif best(i + 1, j) == best(i, j):
            i += 1
        else:
            j += 1
    return "".join(out)
