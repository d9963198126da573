# Shortcut: ignores common substrings longer than 40 letters.
from collections import Counter
def all_substrings_kernel(x, y):
    t = 1
    for k in range(1, min(len(x), len(y), 40) + 1):
        c = Counter(x[i:i + k] for i in range(len(x) - k + 1))
        t += sum(c[y[j:j + k]] for j in range(len(y) - k + 1))
    return t
