"""Inputs and verifiers for the two directions. An answer must fit every graph, so we try the largest one."""

from itertools import combinations

from grader.authoring import Arguments, Draws
from reference.learning import accepts, sample_from_graph

from ..formulas import Formula, bits, literal, stray_literal
from ..graphs import colouring_fault


def covering_terms(rng: Draws, n: int) -> Arguments:
    """Any three terms that accept every vertex. A term assigned to at most one vertex may have negative literals."""
    owners = [rng.randrange(3) for _ in range(n)]
    terms = []
    for colour in range(3):
        own = [-i for i, owner in enumerate(owners, 1) if owner == colour]
        others = [i for i in range(1, n + 1) if -i not in own]
        allowed = others + (own if len(own) == 1 else [] if own else [-i for i in others])
        terms.append([x for x in allowed if rng.randrange(2 if n < 4 or len(own) < 2 else 6)])
    return n, terms


def nearly_consistent(rng: Draws, n: int) -> Arguments:
    terms = rng.list(lambda: rng.list(lambda: literal(rng, n), min(n, 4)), min(n, 5))
    sample = {x: accepts(terms, x) for x in rng.list(lambda: bits(rng, n), n + 1)}
    if sample and rng.randrange(2):
        sample[rng.choice(list(sample))] ^= True
    return terms, [x for x in sample if sample[x]], [x for x in sample if not sample[x]]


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
