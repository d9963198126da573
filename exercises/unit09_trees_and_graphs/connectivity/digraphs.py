"""Random graphs whose answers depend on nearly every pair. The large ones are numbered and listed in a random order."""

from itertools import pairwise

from grader.authoring import Arguments, Draws

from ..graphs import Edges


def multigraph(rng: Draws, n: int) -> Arguments:
    return n, rng.list(lambda: (rng.randrange(n), rng.randrange(n)), n if n < 4 else 2 * n)


def _shuffled(rng: Draws, arcs: Edges) -> Edges:
    rng.shuffle(arcs)
    return arcs


def _cut(rng: Draws, vertices: list[int], parts: int) -> list[list[int]]:
    """Runs of random lengths, none of them empty."""
    cuts = rng.sample(range(1, len(vertices)), max(0, min(parts, len(vertices)) - 1))
    return [vertices[start:end] for start, end in pairwise([0, *sorted(cuts), len(vertices)])]


def star_and_path(rng: Draws, n: int) -> Arguments:
    """n arcs. The source has very many, and starts a long path. Arcs also come in from vertices out of its reach."""
    vertices = rng.sample(range(n), n)
    source, path, strangers = vertices[0], vertices[: n // 6 + 1], vertices[n - n // 16 :]
    arcs = [*pairwise(path), (path[-1], source), *((source, v) for v in vertices[len(path) : n - len(strangers)])]
    return n, _shuffled(rng, arcs + [(u, rng.choice(vertices)) for u in strangers]), source


def paths_and_stars(rng: Draws, n: int) -> Arguments:
    """2n edges: a few long paths and large stars, among lone vertices with loops."""
    vertices, share = rng.sample(range(n), n), n * 7 // 16
    edges = [edge for part in _cut(rng, vertices[:share], 2) for edge in pairwise(part)]
    edges += [(part[0], v) for part in _cut(rng, vertices[share : 2 * share], 2) for v in part]
    edges += [(v, v) for v in rng.choices(vertices, k=2 * n - len(edges))]
    return n, _shuffled(rng, [(u, v) if rng.randrange(2) else (v, u) for u, v in edges])


def chain_of_cycles(rng: Draws, n: int) -> Arguments:
    """2n arcs: many short cycles and a few long ones, each leading to the next and to some later ones."""
    vertices = rng.sample(range(n), n)
    cycles = _cut(rng, vertices[: n // 2], n // 6) + _cut(rng, vertices[n // 2 :], 3)
    rng.shuffle(cycles)
    order = [v for cycle in cycles for v in cycle]
    arcs = [*pairwise(order), *((cycle[-1], cycle[0]) for cycle in cycles)]
    while len(arcs) < 2 * n:
        start = rng.choice((0, rng.randrange(n)))
        arcs.append((order[start], order[rng.randrange(start, n)]))
    return n, _shuffled(rng, arcs)
