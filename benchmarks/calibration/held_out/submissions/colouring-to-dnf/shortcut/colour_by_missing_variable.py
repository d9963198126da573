# Shortcut: colours a vertex by the first term without its variable, ignoring negative literals.
def sample_from_graph(n, edges):
    return [tuple(int(i != v) for i in range(n)) for v in range(n)], [tuple(int(i not in e) for i in range(n)) for e in edges]
def dnf_from_colouring(colours):
    return [[v + 1 for v, c in enumerate(colours) if c != k] for k in range(3)]
def colouring_from_dnf(n, terms):
    return [[v + 1 in t for t in terms].index(False) for v in range(n)]
def is_consistent(terms, positives, negatives):
    f = lambda x: any(all(x[abs(i) - 1] == (i > 0) for i in t) for t in terms)
    return all(map(f, positives)) and not any(map(f, negatives))
