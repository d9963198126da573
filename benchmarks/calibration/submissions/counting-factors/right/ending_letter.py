def distinct_substrings(w):
    return len({w[i:j] for j in range(len(w) + 1) for i in range(j + 1)})

def distinct_subsequences(w):
    ending = {}
    for a in w:
        ending[a] = 1 + sum(ending.values())
    return 1 + sum(ending.values())

def repeats(u, x):
    k = 0
    for a in x:
        k += a == u[k % len(u)]
    return k // len(u)
