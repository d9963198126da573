# Shortcut: ignores characters beyond U+FFFF.
from collections import Counter
def parikh_kernel(x, y):
    c = Counter(y)
    return sum(c[a] for a in x if ord(a) < 65536)
