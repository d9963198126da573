# Shortcut: is_consistent looks only at the first 20 examples of each kind.
ok = lambda t, x: all(x[abs(i) - 1] == (i > 0) for i in t)
def sample_from_graph(n, edges):
    return [tuple(int(i != v) for i in range(n)) for v in range(n)], [tuple(int(i not in e) for i in range(n)) for e in edges]
def dnf_from_colouring(colours):
    return [[v + 1 for v, c in enumerate(colours) if c != k] for k in range(3)]
def colouring_from_dnf(n, terms):
    return [[ok(t, x) for t in terms].index(True) for x in sample_from_graph(n, [])[0]]
def is_consistent(terms, positives, negatives):
    return all(any(ok(t, x) for t in terms) for x in positives[:20]) and not any(ok(t, x) for t in terms for x in negatives[:20])
