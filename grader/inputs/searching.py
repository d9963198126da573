"""The inputs that a search for a counterexample tries, each kind in the order of growing size."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from grader.inputs.arguments import Arguments
from grader.inputs.draws import Drawn, Generator, draw, smallest
from grader.inputs.shrinking import simplicity
from grader.inputs.swarm import Swarm
from grader.values.display import show

T = TypeVar("T")


class Input(NamedTuple):
    arguments: Arguments
    drawn: Drawn | None  # the draws that made it
    seeds: int = 1  # the runs that it is worth, if the code makes random choices
    unusual: bool = False  # whether its author may not have foreseen it


def if_possible(make: Callable[[], T]) -> T | None:
    """The result of the exercise's code on an unusual input, or None if that raises."""
    try:
        return make()
    except Exception:
        return None


def listed(generator: Generator, up_to: int, limit: int, seeds: int) -> Iterator[Input]:
    distinct = {show(drawn.arguments, 2000): drawn for drawn in smallest(generator, up_to, limit)}
    for drawn in sorted(distinct.values(), key=lambda drawn: simplicity(drawn.arguments)):
        yield Input(drawn.arguments, drawn, seeds)


def uniform(generator: Generator, up_to: int, count: int, source: Random) -> Iterator[Input]:
    """The sizes are spread at random, so that two searches together leave no gaps. The last is `up_to`."""
    shares = [(number + source.random()) / count for number in range(count - 1)] + [1.0]
    for share in shares[:count]:
        if drawn := draw(generator, max(1, round((up_to**share + up_to * share) / 2)), source=source):
            yield Input(drawn.arguments, drawn)


def unusual(
    generator: Generator, up_to: int, count: int, source: Random, constants: Sequence[int | str]
) -> Iterator[Input]:
    """Drawn with a bias. A third have the largest size, and up to a third a size beside one of `constants`."""
    beside = [n + more for n in constants if isinstance(n, int) for more in (0, 1) if 1 <= n + more <= up_to]
    sizes = ([up_to] * (count // 3) + beside[: count // 3] + [source.randint(1, up_to) for _ in range(count)])[:count]
    for size in sorted(sizes):
        if drawn := if_possible(partial(Swarm(source, constants).drawn, generator, size)):
            yield Input(drawn.arguments, drawn, unusual=True)
