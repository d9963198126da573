# Shortcut: scans all of y with a regular expression for each distinct window of x, in quadratic time.
import re
from collections import Counter
def spectrum_kernel(x, y, p):
    windows = Counter(x[i:i + p] for i in range(len(x) - p + 1))
    return sum(c * len(re.findall("(?=" + re.escape(s) + ")", y)) for s, c in windows.items() if s in y)
