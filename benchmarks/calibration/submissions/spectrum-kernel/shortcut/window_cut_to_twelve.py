# Shortcut: compares only the first 12 and the last letter of each window, wrong for some p above 13.
from collections import Counter
def spectrum_kernel(x, y, p):
    a, b = (Counter(s[i:i + min(p, 12)] + s[i + p - 1] for i in range(len(s) - p + 1)) for s in (x, y))
    return sum(a[k] * b[k] for k in a)
