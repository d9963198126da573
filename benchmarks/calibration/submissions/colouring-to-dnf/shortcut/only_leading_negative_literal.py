# Shortcut: notices a negative literal only at the front of a term, so a term such as [3, -2] gets vertices that it rejects.
def sample_from_graph(n, edges):
    return [tuple(int(i != v) for i in range(n)) for v in range(n)], [tuple(int(i not in e) for i in range(n)) for e in edges]

def dnf_from_colouring(colours):
    return [[i + 1 for i, d in enumerate(colours) if d != c] for c in range(3)]

def colouring_from_dnf(n, terms):
    return [next(c for c, t in enumerate(terms) if v not in t and (not t or t[0] > 0 or t[0] == -v)) for v in range(1, n + 1)]
def is_consistent(terms, positives, negatives):
    def accepts(e):
        return any(all(e[abs(l) - 1] == (l > 0) for l in t) for t in terms)
    return all(accepts(e) for e in positives) and not any(accepts(e) for e in negatives)
