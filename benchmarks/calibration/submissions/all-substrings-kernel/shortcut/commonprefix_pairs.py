# Shortcut: scans the common prefix of each pair of suffixes, cubic on aaa...a.
from os.path import commonprefix
def all_substrings_kernel(x, y):
    return 1 + sum(len(commonprefix([x[i:], y[j:]])) for i in range(len(x)) for j in range(len(y)) if x[i] == y[j])
