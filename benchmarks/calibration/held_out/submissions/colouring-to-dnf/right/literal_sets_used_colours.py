def true_literals(x):
    return {i if bit else -i for i, bit in enumerate(x, 1)}


def sample_from_graph(n, edges):
    positives = [(1,) * v + (0,) + (1,) * (n - v - 1) for v in range(n)]
    return positives, [tuple(map(min, positives[u], positives[v])) for u, v in edges]


def dnf_from_colouring(colours):
    terms = {c: set(range(1, len(colours) + 1)) for c in colours}
    for v, c in enumerate(colours):
        terms[c].remove(v + 1)
    return [sorted(t) for t in terms.values()]


def colouring_from_dnf(n, terms):
    return [[true_literals(x).issuperset(t) for t in terms].index(True) for x in sample_from_graph(n, [])[0]]


def is_consistent(terms, positives, negatives):
    def accepted(x):
        return any(map(true_literals(x).issuperset, terms))

    return all(map(accepted, positives)) and not any(map(accepted, negatives))
