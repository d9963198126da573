"""Whether an answer proves what it claims."""

from collections.abc import Callable
from typing import Any

from reference.distances import violation


def is_witness(answer: tuple[Any, ...] | None, points: list[Any], d: Callable[[Any, Any], float]) -> bool | str:
    if answer is None:
        found = violation(points, d)
        return not found or f"it is not a metric, as {found} shows"
    if any(point not in points for point in answer[1:]):
        return "a witness is made of the given points"
    match answer:
        case "identity", x, y:
            return (d(x, y) == 0) != (x == y) or f"d(x, y) = {d(x, y)} satisfies that axiom"
        case "positivity", x, y:
            return d(x, y) < 0 or (d(x, y) == 0 and x != y) or f"d(x, y) = {d(x, y)} satisfies that axiom"
        case "symmetry", x, y:
            return d(x, y) != d(y, x) or f"d(x, y) and d(y, x) are both {d(x, y)}"
        case "triangle", x, y, z:
            return d(x, z) > d(x, y) + d(y, z) or f"d(x, z) = {d(x, z)} is at most {d(x, y)} + {d(y, z)}"
    return 'a witness is "identity", "positivity" or "symmetry" with two points, or "triangle" with three'
