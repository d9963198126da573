# Shortcut: lists subsequences up to 18 letters, and guesses 2^n above that.
def distinct_substrings(w):
    return len({w[i:j] for j in range(len(w) + 1) for i in range(j + 1)})

def distinct_subsequences(w):
    if len(w) > 18: return len(w) + 1 if len(set(w)) == 1 else 2 ** len(w)
    s = {""}
    for a in w: s |= {t + a for t in s}
    return len(s)

def repeats(u, x):
    k = 0
    for a in x:
        k += a == u[k % len(u)]
    return k // len(u)
