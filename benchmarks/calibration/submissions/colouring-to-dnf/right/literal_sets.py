def true_literals(example):
    return {i if bit else -i for i, bit in enumerate(example, 1)}

def sample_from_graph(n, edges):
    def zeros(*places):
        return tuple(0 if i in places else 1 for i in range(n))
    return list(map(zeros, range(n))), [zeros(u, v) for u, v in edges]

def dnf_from_colouring(colours):
    return [[i for i, d in enumerate(colours, 1) if d != c] for c in sorted(set(colours))]

def colouring_from_dnf(n, terms):
    return [max(c for c, t in enumerate(terms) if set(t) <= true_literals(e)) for e in sample_from_graph(n, [])[0]]

def is_consistent(terms, positives, negatives):
    def accepted(e):
        return any(map(true_literals(e).issuperset, terms))
    return all(map(accepted, positives)) and not any(map(accepted, negatives))
