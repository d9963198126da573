"""Graphs whose 3-colourability is known."""

from collections.abc import Sequence

from grader.authoring import Draws

Edges = list[tuple[int, int]]

SIX_VERTICES = [(0, 1), (0, 3), (0, 4), (1, 2), (1, 5), (2, 5), (4, 5)]  # the lesson's example


def ring(n: int, *steps: int) -> Edges:
    """Joins v to v + step, for each step. With steps 1 and 2, it is 3-colourable only if 3 divides n."""
    return [(v, (v + step) % n) for v in range(n) for step in steps]


def wheel(n: int) -> Edges:
    """A cycle around vertex 0, which is 3-colourable only if n is odd."""
    return [edge for u, v in ring(n - 1, 1) for edge in ((0, u + 1), (u + 1, v + 1))]


def groetzsch() -> Edges:
    """11 vertices that need four colours, though they form no triangle."""
    copies = [edge for u, v in ring(5, 1) for edge in ((u + 5, v), (u, v + 5), (u + 5, 10))]
    return ring(5, 1) + copies


def coloured_by(rng: Draws, colours: Sequence[int], most: int) -> Edges:
    """Up to `most` random edges, each between different colours."""
    return [(u, v) for u, v in rng.edges(len(colours), most) if colours[u] != colours[v]]


def colouring_fault(colours: Sequence[int], n: int, edges: Edges) -> str | None:
    if len(colours) != n or not set(colours) <= {0, 1, 2}:
        return f"a colouring has a colour, 0, 1 or 2, for each vertex from 0 to {n - 1}"
    return next((f"vertices {u} and {v} need different colours" for u, v in edges if colours[u] == colours[v]), None)
