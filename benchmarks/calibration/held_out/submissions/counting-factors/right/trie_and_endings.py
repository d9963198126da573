from collections import Counter


def distinct_substrings(w):
    root, nodes = {}, 1
    for i in range(len(w)):
        node = root
        for ch in w[i:]:
            if ch not in node:
                node[ch] = {}
                nodes += 1
            node = node[ch]
    return nodes


def distinct_subsequences(w):
    ending = Counter()
    for ch in w:
        ending[ch] = 1 + sum(ending.values())
    return 1 + sum(ending.values())


def repeats(u, x):
    matched = 0
    for ch in x:
        matched += ch == u[matched % len(u)]
    return matched // len(u)
