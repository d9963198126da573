"""Makes a failing input as simple as it will go, by editing the draws that made it."""

from collections.abc import Callable, Iterator
from typing import Any

from grader.inputs.arguments import InGuest
from grader.inputs.boxes import Script
from grader.inputs.draws import Drawn, Generator, draw
from grader.values.display import show

ATTEMPTS = 400
_DRAWS = 500_000  # in all candidates together, since drawing and comparing large ones takes the judge's own time


def _leaves(value: Any) -> Iterator[Any]:
    value = value.values if isinstance(value, Script) else value.arguments if isinstance(value, InGuest) else value
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple | set | frozenset | dict):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _leaves(part) if part or part == 0 else [None]
    elif isinstance(value, str):
        yield from value
    else:
        yield value


def simplicity(arguments: tuple[Any, ...]) -> tuple[int, int, int, str]:
    """Simpler inputs sort first: fewer parts, then smaller numbers, then shorter and earlier text."""
    leaves = [leaf for argument in arguments for leaf in _leaves(argument)]
    text = show(arguments, 10_000)
    return len(leaves), sum(abs(leaf) for leaf in leaves if isinstance(leaf, int)), len(text), text


def is_tiny(arguments: tuple[Any, ...]) -> bool:
    """So small that even brute force ends at once, so that code which does not must be looping."""
    return simplicity(arguments)[0] <= 10 and largest_number(arguments) <= 8


def largest_number(arguments: tuple[Any, ...]) -> int:
    return max((abs(leaf) for leaf in _leaves(arguments) if isinstance(leaf, int)), default=0)


def shrink(generator: Generator, start: Drawn, fails: Callable[[tuple[Any, ...]], bool]) -> Drawn:
    """The simplest input found on which `fails` holds. It is called only with ever simpler inputs."""
    best, score = start, simplicity(start.arguments)
    tried: set[str] = set()
    drawn = draws = 0
    while len(tried) < ATTEMPTS:
        for size, script in _edits(best):
            drawn, draws = drawn + 1, draws + len(script)
            if len(tried) == ATTEMPTS or drawn > 20 * ATTEMPTS or draws > _DRAWS:
                return best
            candidate = draw(generator, size, script)
            if candidate and (simpler := simplicity(candidate.arguments)) < score and simpler[-1] not in tried:
                tried.add(simpler[-1])
                if fails(candidate.arguments):
                    best, score = candidate, simpler
                    break
        else:
            break
    return best


def _edits(drawn: Drawn) -> Iterator[tuple[int, list[int]]]:
    """Smaller sizes and scripts, the largest change first."""
    size, picks = drawn.size, drawn.picks
    for smaller in sorted({1, size // 2, size - 1} - {0, size}):
        yield smaller, picks
    lists: dict[int, list[tuple[int, int]]] = {}
    for length, start, end in drawn.items:
        lists.setdefault(length, []).append((start, end))
    for share in (1, 2, 4, 8, len(picks) + 1):  # delete all of a list, each half, ..., each item
        for length, items in lists.items():
            count = min(max(1, len(items) // share), picks[length])
            for first in range(0, len(items) - count + 1, count) if count else ():
                script = picks[: items[first][0]] + picks[items[first + count - 1][1] :]
                script[length] -= count
                yield size, script
    if len(lists) > 1:  # lists often matter by their relative length
        script = list(picks)
        for length, items in sorted(lists.items(), reverse=True):
            if picks[length] and length < len(script):
                del script[items[-1][0] : items[-1][1]]
                script[length] -= 1
        yield size, [max(0, pick) for pick in script]
    for value in sorted(set(picks) - {0}, reverse=True):  # equal draws often matter by being equal
        for lower in _below(value):
            yield size, [lower if choice == value else choice for choice in picks]
    for position, value in enumerate(picks):
        before, after = picks[:position], picks[position + 1 :]
        for lower in _below(value):
            yield size, [*before, lower, *after]
        for count in (1, 2, 3) if value else ():  # it may be a length, drawn by hand
            for start in range(0, len(after), count) if position < 2 else [0]:
                yield size, [*before, value - 1, *after[:start], *after[start + count :]]
        yield size, before + after


def _below(value: int) -> list[int]:
    steps = {value >> shift for shift in (0, 1, 2, 4, 8, 16)} | {value - 1, value - (value >> 16), 2, 1}
    return sorted(value - step for step in steps if 0 < step <= value)
