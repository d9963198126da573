def is_colouring(n, edges, colours):
    if len(colours) != n or any(c not in (0, 1, 2) for c in colours):
        return False
    return not any(colours[u] == colours[v] for u, v in edges)


def three_colouring(n, edges):
    near = {v: {a + b - v for a, b in edges if v in (a, b)} for v in range(n)}
    result = [0] * n

    def solve(domains):
        if not domains:
            return True
        v = min(domains, key=lambda u: (len(domains[u]), -len(near[u])))
        for c in domains[v]:
            result[v] = c
            if solve({u: d - {c} if u in near[v] else d for u, d in domains.items() if u != v}):
                return True
        return False
    return result if solve({v: {0, 1, 2} for v in range(n)}) else None
