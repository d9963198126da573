"""Functions of two points, given by a table, to hand to a student's code."""

from collections.abc import Callable, Sequence

from grader.authoring import InGuest


def tabulated(points: Sequence[object], rows: Sequence[Sequence[float]]) -> Callable[[object, object], float]:
    return lambda x, y: rows[points.index(x)][points.index(y)]


def table(points: Sequence[object], rows: Sequence[Sequence[float]]) -> InGuest:
    """The function whose value at points i and j is `rows[i][j]`. A report shows the table."""
    return InGuest(tabulated, list(points), rows, plain=tabulated(list(points), rows))
