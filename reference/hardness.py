"""Two NP-complete problems, satisfiability and 3-colouring: quick to verify, not known to be quick to solve.

A literal is +i or -i, for variable i ≥ 1, whose value is bit i−1. A clause is a list of literals.
"""

from collections.abc import Callable, Sequence

from reference.graphs import neighbours


def holds(literal: int, bits: Sequence[int]) -> bool:
    """Whether the literal is true under the bits. O(1).

    >>> holds(1, (1, 0)), holds(2, (1, 0)), holds(-2, (1, 0))
    (True, False, True)
    """
    return bits[abs(literal) - 1] == (literal > 0)


def satisfies(clauses: list[list[int]], assignment: Sequence[int]) -> bool:
    """Whether every clause has a true literal. Linear in the formula's length.

    >>> satisfies([[1, -2], [2]], (1, 1)), satisfies([[]], ())
    (True, False)
    """
    return all(any(holds(literal, assignment) for literal in clause) for clause in clauses)


def find_assignment(
    n: int, clauses: list[list[int]], is_satisfiable: Callable[[list[list[int]]], bool]
) -> tuple[int, ...] | None:
    """Bits for the n variables that satisfy the clauses, or None, in at most n + 1 calls of a decider.

    A clause of one literal fixes a variable. If one value makes the formula unsatisfiable, the other works.

    >>> def decider(clauses):
    ...     return any(satisfies(clauses, (x, y)) for x in (0, 1) for y in (0, 1))
    >>> find_assignment(2, [[1, 2], [-1]], decider), find_assignment(2, [[1], [-1]], decider)
    ((0, 1), None)
    """
    if not is_satisfiable(clauses):
        return None
    pins: list[list[int]] = []
    for variable in range(1, n + 1):
        pins.append([variable] if is_satisfiable([*clauses, *pins, [variable]]) else [-variable])
    return tuple(int(literal > 0) for (literal,) in pins)


def is_colouring(n: int, edges: list[tuple[int, int]], colours: Sequence[int]) -> bool:
    """Whether each of the n vertices has a colour in 0..2, and neighbours have different colours. O(n+m).

    >>> is_colouring(3, [(0, 1), (1, 2)], [0, 1, 0]), is_colouring(2, [(0, 1)], [0, 3])
    (True, False)
    """
    return (
        len(colours) == n
        and all(colour in (0, 1, 2) for colour in colours)
        and all(colours[u] != colours[v] for u, v in edges)
    )


def three_colouring(n: int, edges: list[tuple[int, int]]) -> list[int] | None:
    """A colour in 0..2 for each vertex of a simple graph, different for neighbours, or None.

    Backtracking takes O(n · 3ⁿ) at worst.

    >>> three_colouring(4, [(0, 1), (1, 2), (2, 0), (0, 3)])
    [0, 1, 2, 1]
    """
    graph = neighbours(n, edges)

    def extend(colours: list[int]) -> list[int] | None:
        u = len(colours)
        if u == n:
            return colours
        taken = {colours[v] for v in graph[u] if v < u}
        for colour in range(3):
            if colour not in taken:
                complete = extend([*colours, colour])
                if complete is not None:
                    return complete
        return None

    return extend([])
