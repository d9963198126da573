def example(n, *zeros):
    return tuple(0 if v in zeros else 1 for v in range(n))


def accepts(term, x):
    return all(x[abs(lit) - 1] == (lit > 0) for lit in term)


def sample_from_graph(n, edges):
    return [example(n, v) for v in range(n)], [example(n, u, v) for u, v in edges]


def dnf_from_colouring(colours):
    return [[v for v, c in enumerate(colours, 1) if c != k] for k in range(3)]


def colouring_from_dnf(n, terms):
    return [max(k for k, t in enumerate(terms) if accepts(t, example(n, v))) for v in range(n)]


def is_consistent(terms, positives, negatives):
    labelled = [(x, True) for x in positives] + [(x, False) for x in negatives]
    return all(any(accepts(t, x) for t in terms) == label for x, label in labelled)
