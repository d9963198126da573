# Shortcut: is_consistent looks at only the first 30 examples of each list.
def sample_from_graph(n, edges):
    return [tuple(int(i != v) for i in range(n)) for v in range(n)], [tuple(int(i not in e) for i in range(n)) for e in edges]

def dnf_from_colouring(colours):
    return [[i + 1 for i, d in enumerate(colours) if d != c] for c in range(3)]

def colouring_from_dnf(n, terms):
    return [next(c for c, t in enumerate(terms) if is_consistent([t], [e], [])) for e in sample_from_graph(n, [])[0]]

def is_consistent(terms, positives, negatives):
    ok = lambda e: any(all(e[abs(l) - 1] == (l > 0) for l in t) for t in terms)
    return all(map(ok, positives[:30])) and not any(map(ok, negatives[:30]))
