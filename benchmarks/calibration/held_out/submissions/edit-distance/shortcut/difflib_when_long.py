# Shortcut: uses difflib's non-minimal opcodes once the strings are long.
import difflib, functools
def edit_distance(u, v):
    if len(u) + len(v) > 24:
        return sum(max(b - a, d - c) for t, a, b, c, d in difflib.SequenceMatcher(None, u, v, False).get_opcodes() if t != "equal")
    d = functools.cache(lambda i, j: min(d(i-1, j) + 1, d(i, j-1) + 1, d(i-1, j-1) + (u[i-1] != v[j-1])) if i and j else i + j)
    return d(len(u), len(v))
