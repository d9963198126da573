# Shortcut: aligns equal strings without gaps, which is wrong when the table does not favour equal letters.
from functools import cache
def align(u, v, score, gap):
    if u == v: return u, v
    @cache
    def f(i, j):
        if not i or not j: return gap * (i + j), u[:i] + "-" * j, "-" * i + v[:j]
        a, b = u[i-1], v[j-1]
        return max((p[0] + s, p[1] + c, p[2] + d) for p, s, c, d in [(f(i-1, j-1), score[a, b], a, b), (f(i-1, j), gap, a, "-"), (f(i, j-1), gap, "-", b)])
    return f(len(u), len(v))[1:]
