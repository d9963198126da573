# Shortcut: stays within 40 diagonals of the corners' band, so misses long shifts.
import functools, sys
sys.setrecursionlimit(10000)
def align(u, v, score, gap):
    @functools.cache
    def f(x, y):
        if not x or not y or abs(len(x) - len(y)) > abs(len(u) - len(v)) + 40:
            return gap * len(x + y), x + "-" * len(y), "-" * len(x) + y
        return max([(r[0] + s, a + r[1], b + r[2]) for r, s, a, b in [(f(x[1:], y[1:]), score[x[0], y[0]], x[0], y[0]), (f(x[1:], y), gap, x[0], "-"), (f(x, y[1:]), gap, "-", y[0])]])
    return f(u, v)[1:]
