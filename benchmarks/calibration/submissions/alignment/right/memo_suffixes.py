import sys
from functools import cache
sys.setrecursionlimit(10000)

def align(u, v, score, gap):
    n, m = len(u), len(v)
    @cache
    def best(i, j):
        if i == n or j == m:
            return gap * (n - i + m - j)
        return max(best(i+1, j+1) + score[u[i], v[j]], best(i+1, j) + gap, best(i, j+1) + gap)
    def columns():
        i = j = 0
        while i < n or j < m:
            if i < n and best(i, j) == best(i+1, j) + gap:
                yield u[i], "-"
                i += 1
            elif j < m and best(i, j) == best(i, j+1) + gap:
                yield "-", v[j]
                j += 1
            else:
                yield u[i], v[j]
                i, j = i + 1, j + 1
    cols = list(columns())
    return "".join(a for a, _ in cols), "".join(b for _, b in cols)
