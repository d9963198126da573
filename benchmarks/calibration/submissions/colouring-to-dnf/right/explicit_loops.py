def sample_from_graph(n, edges):
    positives = [(1,) * v + (0,) + (1,) * (n - v - 1) for v in range(n)]
    return positives, [tuple(map(min, positives[u], positives[v])) for u, v in edges]

def dnf_from_colouring(colours):
    terms = [list(range(1, len(colours) + 1)) for _ in range(3)]
    for v, c in enumerate(colours):
        terms[c].remove(v + 1)
    return terms

def colouring_from_dnf(n, terms):
    colours = []
    for var in range(1, n + 1):
        for c, term in enumerate(terms):
            if all((lit < 0) == (abs(lit) == var) for lit in term):
                colours.append(c)
                break
    return colours

def is_consistent(terms, positives, negatives):
    for examples, wanted in ((positives, True), (negatives, False)):
        for e in examples:
            got = False
            for term in terms:
                for lit in term:
                    if e[abs(lit) - 1] != (lit > 0):
                        break
                else:
                    got = True
            if got != wanted:
                return False
    return True
