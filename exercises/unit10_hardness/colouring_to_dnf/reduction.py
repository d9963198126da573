"""Inputs and verifiers for the two directions. An answer must fit every graph, so we try the largest one."""

from itertools import combinations

from grader.authoring import Arguments, Draws
from reference.learning import accepts, sample_from_graph

from ..draws import in_bulk
from ..formulas import Formula, bits, literal, stray_literal
from ..graphs import colouring_fault


def graph(rng: Draws, n: int) -> Arguments:
    return n, rng.edges(n, 2 * n - 2 if n < 5 else rng.choice((2 * n, n * n)))


def covering_terms(rng: Draws, n: int) -> Arguments:
    """Any three terms that accept every vertex. A term assigned to at most one vertex may have negative literals."""
    owners = [rng.randrange(3) for _ in range(n)]
    if n > 4 and rng.randrange(2):
        rare, vertex = rng.randrange(3), rng.randrange(n)
        owners = [(rare + 1 + owner % 2) % 3 for owner in owners]
        owners[vertex] = rng.choice((rare, owners[vertex]))
    terms = []
    for colour in range(3):
        own = [-i for i, owner in enumerate(owners, 1) if owner == colour]
        others = [i for i in range(1, n + 1) if -i not in own]
        allowed = others + (own if len(own) == 1 else [] if own else [-i for i in others])
        terms.append([x for x in allowed if rng.randrange(2 if n < 4 or len(own) < 2 else 6)])
    return n, terms if n < 4 else [rng.sample(term, len(term)) for term in terms]


def nearly_consistent(rng: Draws, n: int) -> Arguments:
    terms = rng.list(lambda: rng.list(lambda: literal(rng, n), min(n, 4)), min(n, 5))
    sample = {x: accepts(terms, x) for x in rng.list(lambda: bits(rng, n), n + 1)}
    if sample and rng.randrange(2):
        sample[rng.choice(list(sample))] ^= True
    positives, negatives = [x for x in sample if sample[x]], [x for x in sample if not sample[x]]
    if n > 2 and sample and rng.randrange(4) == 0:  # an example twice, perhaps with both labels
        rng.choice((positives, negatives)).append(rng.choice(list(sample)))
    return terms, positives, negatives


def large_sample(rng: Draws, n: int) -> Arguments:
    """Up to 2n long terms. Each example is made to fit one of them, or to miss it by one literal."""

    def term() -> list[int]:
        return [i * rng.choice((1, -1)) for i in rng.sample(range(1, n + 1), rng.randint(n // 3, n))]

    def example(*, fits: bool) -> tuple[int, ...]:
        made, literals = list(bits(rng, n)), rng.choice(terms)
        for x in literals if fits else [*literals, -rng.choice(literals)]:
            made[abs(x) - 1] = int(x > 0)
        return tuple(made)

    terms = rng.list(term, 2 * n, least=n)
    positives = rng.list(lambda: example(fits=True), 2 * n, least=n)
    negatives = [x for x in rng.list(lambda: example(fits=False), 2 * n, least=n) if not accepts(terms, x)]
    if rng.randrange(3) and negatives:
        side, stray = rng.choice(((positives, example(fits=False)), (negatives, example(fits=True))))
        side[rng.choice((-1, rng.randrange(len(side))))] = stray
    return terms, positives, negatives


def terms_and_sample(rng: Draws, n: int) -> Arguments:
    return large_sample(in_bulk(rng), n) if n > 12 else nearly_consistent(rng, n)


def verify_dnf(terms: Formula, colours: list[int]) -> bool | str:
    n = len(colours)
    if len(terms) > 3:
        return "that is more than three terms"
    if reason := stray_literal(terms, n):
        return reason
    edges = [(u, v) for u, v in combinations(range(n), 2) if colours[u] != colours[v]]
    positives, negatives = sample_from_graph(n, edges)
    for vertex, example in enumerate(positives):
        if not accepts(terms, example):
            return f"no term accepts {example}, the example of vertex {vertex}"
    for edge, example in zip(edges, negatives, strict=True):
        if accepts(terms, example):
            return f"the graph may have the edge {edge}, and a term accepts its example {example}"
    return True


def verify_colouring(colours: list[int], n: int, terms: Formula) -> bool | str:
    pairs = list(combinations(range(n), 2))
    edges = [pair for pair, x in zip(pairs, sample_from_graph(n, pairs)[1], strict=True) if not accepts(terms, x)]
    return colouring_fault(colours, n, edges) or True
