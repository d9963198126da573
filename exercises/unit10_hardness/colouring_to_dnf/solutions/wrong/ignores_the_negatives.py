# Caught by: Tells whether a DNF is consistent
def is_consistent(terms, positives, negatives):
    return all(any(all(bits[abs(x) - 1] == (x > 0) for x in term) for term in terms) for bits in positives)


def sample_from_graph(n, edges):
    def example(zeros):
        return tuple(int(v not in zeros) for v in range(n))

    return {example([v]) for v in range(n)}, {example(edge) for edge in edges}


def dnf_from_colouring(colours):
    return [{i for i, own in enumerate(colours, 1) if own != colour} for colour in set(colours)]


def colouring_from_dnf(n, terms):
    colours = []
    for i in range(1, n + 1):
        true = set(range(1, n + 1)) - {i} | {-i}
        colours.append(max(colour for colour in range(3) if set(terms[colour]) <= true))
    return colours
