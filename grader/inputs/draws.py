"""The `rng` that input generators draw from.

A generator is a plain function of its draws. So recording them is enough to list all of its small inputs,
and to shrink a failing one to another that the generator could have made, and which is therefore valid.
"""

import builtins
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from grader.statistics.tree import next_path

T = TypeVar("T")
Generator = Callable[["Draws", int], tuple[Any, ...]]  # of inputs up to a size
Family = Generator  # of inputs of exactly that size


class Draws(Random):
    """`random.Random`, with a few more ways to draw."""

    def list(self, item: Callable[[], T], most: int, least: int = 0) -> builtins.list[T]:
        """Between `least` and `most` results of `item()`. Shrinking can delete any one of them."""
        return [item() for _ in range(self.randint(least, max(least, most)))]

    def text(self, alphabet: Sequence[str], most: int, least: int = 0) -> str:
        return "".join(self.list(lambda: self.choice(alphabet), most, least))

    def edges(self, n: int, most: int, least: int = 0) -> builtins.list[tuple[int, int]]:
        """The edges of a simple graph on 0..n-1: between `least` and `most` draws, less any repeats."""

        def edge() -> tuple[int, int]:
            u, v = self.randrange(n), self.randrange(n - 1)
            return (u, v + 1) if v >= u else (u, v)

        drawn = self.list(edge, most, least) if n > 1 else []
        return builtins.list({frozenset(pair): pair for pair in drawn}.values())


class _Overrun(Exception):
    """A replay went on drawing long after its script, as a rejection loop does."""


class Recorded(Draws):
    """Follows a script. Past its end it draws from `source`, or without one takes the first option."""

    def __init__(self, script: Sequence[int], source: Random | None) -> None:
        self.script, self.source = script, source
        self.picks: builtins.list[int] = []
        self.options: builtins.list[int] = []
        self.items: builtins.list[tuple[int, int, int]] = []
        self.gauss_next = None

    def __new__(cls, *_: Any) -> "Recorded":
        return super().__new__(cls, 0)  # type: ignore[call-arg]

    def _randbelow(self, n: int) -> int:
        position = len(self.picks)
        if position < len(self.script):
            choice = min(self.script[position], n - 1)
        elif self.source:
            choice = self.source.randrange(n)
        elif position > len(self.script) + 200:
            raise _Overrun
        else:
            choice = 0
        self.picks.append(choice)
        self.options.append(n)
        return choice

    def getrandbits(self, k: int, /) -> int:
        return self._randbelow(1 << k)

    def random(self) -> float:
        return self._randbelow(1 << 53) / (1 << 53)

    def list(self, item: Callable[[], T], most: int, least: int = 0) -> builtins.list[T]:
        length = len(self.picks)

        def noted() -> T:
            start, value = len(self.picks), item()
            self.items.append((length, start, len(self.picks)))
            return value

        return super().list(noted, most, least)

    def drawn(self, generator: Generator, size: int) -> "Drawn":
        return Drawn(generator(self, size), size, self.picks, self.options, self.items)


@dataclass(frozen=True)
class Drawn:
    """An input, and how to draw it again."""

    arguments: tuple[Any, ...]
    size: int
    picks: list[int]
    options: list[int]
    items: list[tuple[int, int, int]]  # for each item of a list: where its length, its start and its end are


def draw(generator: Generator, size: int, script: Sequence[int] = (), source: Random | None = None) -> Drawn | None:
    try:
        return Recorded(script, source).drawn(generator, size)
    except _Overrun:
        return None


def smallest(generator: Generator, up_to: int, limit: int) -> Iterator[Drawn]:
    """Every input of size 1, 2, ..., for as long as a whole size fits in what is left of `limit`."""
    for size in range(1, up_to + 1):
        found: list[Drawn] = []
        path: list[int] | None = []
        while path is not None:
            drawn = draw(generator, size, path)
            if not drawn or len(found) == limit or max(drawn.options, default=0) > limit:
                return
            found.append(drawn)
            path = next_path(drawn.picks, drawn.options)
        limit -= len(found)
        yield from found
