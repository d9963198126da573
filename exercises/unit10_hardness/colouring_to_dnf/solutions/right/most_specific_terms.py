def example(n, *zeros):
    bits = [True] * n
    for v in zeros:
        bits[v] = False
    return bits


def accepts(term, bits):
    for x in term:
        if bits[abs(x) - 1] != (x > 0):
            return False
    return True


def sample_from_graph(n, edges):
    return [[example(n, v) for v in reversed(range(n))], [example(n, u, v) for u, v in sorted(edges)]]


def dnf_from_colouring(colours):
    n = len(colours)
    terms = [list(range(-n, 0)) + list(range(1, n + 1))] * 3
    for v, colour in enumerate(colours):
        terms[colour] = [x for x in terms[colour] if accepts([x], example(n, v))]
    return tuple(terms)


def colouring_from_dnf(n, terms):
    terms.sort(key=len)
    return (next(c for c in (1, 2, 0) if accepts(terms[c], example(n, v))) for v in range(n))


def is_consistent(terms, positives, negatives):
    for label, examples in enumerate([negatives, positives]):
        for bits in examples:
            if any(accepts(term, bits) for term in terms) != label:
                return 0
    return 1
