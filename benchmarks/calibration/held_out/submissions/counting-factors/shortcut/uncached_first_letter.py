# Shortcut: visits every distinct subsequence, which takes exponential time.
def distinct_substrings(w):
    return len({w[i:j] for j in range(len(w) + 1) for i in range(j + 1)})
def distinct_subsequences(w):
    return 1 + sum(distinct_subsequences(w[w.index(c) + 1:]) for c in set(w))
def repeats(u, x):
    k = 0
    for c in x:
        k += c == u[k % len(u)]
    return k // len(u)
