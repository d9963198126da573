# Shortcut: drops alignments that stray more than 40 beyond the length difference from the diagonal.
from functools import cache
def count_alignments(x, y):
    @cache
    def f(i, j):
        if abs(i - j) > 40 + abs(len(x) - len(y)): return 999, 0
        if not i or not j: return i + j, 1
        o = [(p[0] + c, p[1]) for p, c in [(f(i-1, j-1), x[i-1] != y[j-1]), (f(i-1, j), 1), (f(i, j-1), 1)]]
        d = min(o)[0]
        return d, sum(k for c, k in o if c == d)
    return f(len(x), len(y))[1]
