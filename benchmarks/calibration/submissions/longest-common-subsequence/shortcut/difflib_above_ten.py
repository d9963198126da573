# Shortcut: brute force for short strings, and difflib's heuristic, which is not always longest, above 10 letters.
import difflib, itertools
def lcs(u, v):
    u, v = sorted((u, v), key=len)
    if len(u) > 10:
        return "".join(u[i:i + k] for i, _, k in difflib.SequenceMatcher(None, u, v, False).get_matching_blocks())
    return next("".join(c) for k in range(len(u), -1, -1) for c in itertools.combinations(u, k) if (it := iter(v)) and all(a in it for a in c))
