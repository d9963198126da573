class Term:
    def __init__(self, literals):
        self.ones = [i - 1 for i in literals if i > 0]
        self.zeros = [-i - 1 for i in literals if i < 0]

    def __call__(self, x):
        return all(x[i] for i in self.ones) and not any(x[i] for i in self.zeros)


def sample_from_graph(n, edges):
    def bits(group):
        row = [1] * n
        for v in group:
            row[v] = 0
        return tuple(row)

    return [bits([v]) for v in reversed(range(n))], list(map(bits, edges))


def dnf_from_colouring(colours):
    terms = [[], [], []]
    for v, c in enumerate(colours):
        terms[(c + 1) % 3].append(v + 1)
        terms[(c + 2) % 3].append(v + 1)
    return terms


def colouring_from_dnf(n, terms):
    colours = [None] * n
    for c, term in enumerate(map(Term, terms)):
        for v in range(n):
            if colours[v] is None and term([u != v for u in range(n)]):
                colours[v] = c
    assert None not in colours
    return colours


def is_consistent(terms, positives, negatives):
    tests = [Term(t) for t in terms]
    for x in negatives:
        if any(t(x) for t in tests):
            return False
    for x in positives:
        if not any(t(x) for t in tests):
            return False
    return True
