import random


def contract(n, edges):
    parent = list(range(n))

    def find(v):
        return v if parent[v] == v else find(parent[v])

    random.shuffle(edges)
    groups = n
    for u, v in edges:
        if groups > 2 and find(u) != find(v):
            parent[find(u)] = find(v)
            groups -= 1
    return [v for v in range(n) if find(v) != find(0)]
