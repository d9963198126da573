# Shortcut: repeats uses a backtracking regular expression, exponential on inputs like ("a"*20+"b", "a"*64).
import re
def distinct_substrings(w):
    return len({w[i:j] for j in range(len(w) + 1) for i in range(j + 1)})

def distinct_subsequences(w):
    e = {}
    for a in w: e[a] = 1 + sum(e.values())
    return 1 + sum(e.values())
def repeats(u, x):
    k = 0
    while re.search(".*?".join(map(re.escape, u * (k + 1))), x, re.S): k += 1
    return k
