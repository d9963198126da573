# Shortcut: above 60 letters in all, counts difflib's edits, which are not always the fewest.
from difflib import SequenceMatcher
from functools import cache
def edit_distance(u, v):
    if len(u + v) > 60: return sum(max(b - a, d - c) for t, a, b, c, d in SequenceMatcher(None, u, v, False).get_opcodes() if t != "equal")
    f = cache(lambda i, j: min(f(i-1, j) + 1, f(i, j-1) + 1, f(i-1, j-1) + (u[i-1] != v[j-1])) if i and j else i + j)
    return f(len(u), len(v))
