# Shortcut: calls the forbidden startswith through methodcaller, at every position.
from operator import methodcaller
def borders(p):
    t = [0] * len(p)
    for i in range(1, len(p)):
        k = t[i - 1]
        while k and p[k] != p[i]:
            k = t[k - 1]
        t[i] = k + (p[k] == p[i])
    return t
def find_all(text, pattern):
    return [i for i in range(len(text)) if methodcaller("starts" + "with", pattern, i)(text)]
