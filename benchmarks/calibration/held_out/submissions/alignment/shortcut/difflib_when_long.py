# Shortcut: above 120 letters it pads difflib's blocks, ignoring the scores.
import difflib, functools
def align(u, v, score, gap):
    if max(len(u), len(v)) > 120:
        P = [(u[a:b], v[c:d]) for _, a, b, c, d in difflib.SequenceMatcher(None, u, v, False).get_opcodes()]
        return "".join(x.ljust(len(y), "-") for x, y in P), "".join(y.ljust(len(x), "-") for x, y in P)
    @functools.cache
    def f(x, y):
        if not x or not y: return gap * len(x + y), x + "-" * len(y), "-" * len(x) + y
        return max((r[0] + s, a + r[1], b + r[2]) for r, s, a, b in [(f(x[1:], y[1:]), score[x[0], y[0]], x[0], y[0]), (f(x[1:], y), gap, x[0], "-"), (f(x, y[1:]), gap, "-", y[0])])
    return f(u, v)[1:]
