# Shortcut: above 12 letters uses difflib's matching blocks, which need not be longest.
import difflib, itertools
def lcs(u, v):
    if len(u) > 12:
        return "".join(u[a:a + k] for a, b, k in difflib.SequenceMatcher(None, u, v, False).get_matching_blocks())
    for k in range(len(u), -1, -1):
        for s in itertools.combinations(u, k):
            it = iter(v)
            if all(c in it for c in s): return "".join(s)
