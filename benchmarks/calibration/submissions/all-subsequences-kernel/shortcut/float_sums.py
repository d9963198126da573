# Shortcut: adds floats, so answers above 2^53 are inexact.
def all_subsequences_kernel(x, y):
    e = [0.0] * len(y)
    for a in x:
        s = 1.0
        for j, b in enumerate(y):
            old = e[j]
            if a == b: e[j] += s
            s += old
    return int(1 + sum(e))
