from functools import cache

def distinct_substrings(w):
    root, nodes = {}, 1
    for i in range(len(w)):
        node = root
        for a in w[i:]:
            nodes += a not in node
            node = node.setdefault(a, {})
    return nodes

@cache
def distinct_subsequences(w):
    return 1 + sum(distinct_subsequences(w[w.index(a) + 1:]) for a in set(w))

def repeats(u, x):
    rest, k = iter(x), 0
    while all(a in rest for a in u):
        k += 1
    return k
