"""Walking through every sequence of choices that a program can make, by running it again and again."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import TypeVar

from grader.sandbox.guest.protocol import Fork

T = TypeVar("T")


def next_path(path: Sequence[int], options: Sequence[int]) -> list[int] | None:
    """The start of the next path in depth-first order, or None after the last."""
    for position in reversed(range(len(path))):
        if path[position] + 1 < options[position]:
            return [*path[:position], path[position] + 1]
    return None


def walk(
    run: Callable[[list[int]], tuple[T, list[Fork]] | None], limit: int
) -> list[tuple[list[int], Fraction, T]] | None:
    """Each path with its probability and result, or None if there are over `limit` or a run cannot say.

    `run(start)` follows `start`, then takes the first way at each fork. It returns its result and its forks.
    """
    leaves: list[tuple[list[int], Fraction, T]] = []
    start: list[int] | None = []
    known: list[Fork] = []
    while start is not None:
        if len(leaves) == limit or not (ran := run(start)):
            return None
        result, forks = ran
        options = [fork if isinstance(fork, int) else 2 for fork in forks]
        if forks[: len(start)] != known[: len(start)] or min(options, default=1) < 1:
            return None  # the same choices led somewhere else, so something besides them matters
        if max(options, default=0) > limit or prod(options) > 16 * limit:
            return None
        path, known = start + [0] * (len(forks) - len(start)), forks
        probability = Fraction(1, prod(fork for fork in forks if isinstance(fork, int)))
        for way, fork in zip(path, forks, strict=True):
            if isinstance(fork, Fraction):
                probability *= 1 - fork if way else fork
        leaves.append((path, probability, result))
        start = next_path(path, options)
    return leaves if all(probability > 0 for _, probability, _ in leaves) else None
