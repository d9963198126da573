# Caught by: Turns any consistent DNF into a colouring
def colouring_from_dnf(n, terms):
    return [next(colour for colour in range(3) if i not in terms[colour]) for i in range(1, n + 1)]


def sample_from_graph(n, edges):
    def example(zeros):
        return tuple(int(v not in zeros) for v in range(n))

    return {example([v]) for v in range(n)}, {example(edge) for edge in edges}


def dnf_from_colouring(colours):
    return [{i for i, own in enumerate(colours, 1) if own != colour} for colour in set(colours)]


def is_consistent(terms, positives, negatives):
    def accepted(example):
        true = {i if bit else -i for i, bit in enumerate(example, 1)}
        return any(set(term) <= true for term in terms)

    return all(map(accepted, positives)) and not any(map(accepted, negatives))
