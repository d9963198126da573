# Shortcut: repeats uses a backtracking regex, which takes high-degree (exponential in len(u)) time on failure.
import re
def distinct_substrings(w):
    return len({w[i:j] for j in range(len(w) + 1) for i in range(j + 1)})
def distinct_subsequences(w):
    d = {}
    for c in w:
        d[c] = 1 + sum(d.values())
    return 1 + sum(d.values())
def repeats(u, x):
    return len(re.findall(".*?".join(map(re.escape, u)), x, re.S))
