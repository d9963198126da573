# Caught by: Makes the sample of a graph
def sample_from_graph(n, edges):
    def example(ones):
        return tuple(int(v in ones) for v in range(n))

    return [example([v]) for v in range(n)], [example(edge) for edge in edges]


def dnf_from_colouring(colours):
    return [{i for i, own in enumerate(colours, 1) if own != colour} for colour in set(colours)]


def colouring_from_dnf(n, terms):
    colours = []
    for i in range(1, n + 1):
        true = set(range(1, n + 1)) - {i} | {-i}
        colours.append(max(colour for colour in range(3) if set(terms[colour]) <= true))
    return colours


def is_consistent(terms, positives, negatives):
    def accepted(example):
        true = {i if bit else -i for i, bit in enumerate(example, 1)}
        return any(set(term) <= true for term in terms)

    return all(map(accepted, positives)) and not any(map(accepted, negatives))
