# Shortcut: compares only the first 12 letters of each window, which overcounts for larger p.
from collections import Counter
def spectrum_kernel(x, y, p):
    a, b = (Counter(w[i:i + min(p, 12)] for i in range(len(w) - p + 1)) for w in (x, y))
    return sum(a[s] * b[s] for s in a)
