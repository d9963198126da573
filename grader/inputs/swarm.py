"""Draws that uniform chance hardly ever makes: many copies of a value, long runs, the ends of a range.

For one input, each range gets a habit of its own, as in swarm testing. Every draw stays within the range that the
generator asked for, so the input is one that it could have made, and shrinks like any other.
"""

import builtins
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, Literal, TypeVar

from grader.inputs.draws import Recorded

T = TypeVar("T")
_Purpose = Literal["value", "length", "choices", "uniform"]

_HABITS = ("uniform", "few", "few", "runs", "ends", "rising", "falling", "cycle")
_BIASED_DRAWS = 2000  # later ones are uniform, so that a generator that draws until it succeeds comes to an end
_WIDE = 10_000  # a generator may count on it that draws from more options than this differ


class Swarm(Recorded):
    """`constants` are numbers and characters that a draw favours, where they are among its options."""

    script: builtins.list[int]

    def __init__(self, source: Random, constants: Sequence[int | str]) -> None:
        super().__init__([], None)
        self._chance = source
        neighbours = [number + side for number in constants if isinstance(number, int) for side in (-1, 1)]
        self._favoured = [*constants, *constants, *neighbours] if source.random() < 2 / 3 else []
        self._purpose: _Purpose = "value"
        self._options: Sequence[Any] | None = None  # what the picks of the current draw stand for
        self._ranges: dict[int, tuple[str, int, builtins.list[int]]] = {}  # by width: habit, period, picks so far

    def _randbelow(self, n: int) -> int:
        uniform = self._purpose == "uniform" or len(self.script) >= _BIASED_DRAWS
        self.script.append(self._chance.randrange(n) if uniform else self._biased(n))
        return super()._randbelow(n)

    def _biased(self, n: int) -> int:
        chance = self._chance
        favoured = self._favoured_picks(n) if self._favoured and chance.random() < 0.5 else []
        if self._purpose == "length":
            self._purpose = "value"
            return chance.choice(favoured or [n - 1, chance.randrange(n)])
        if n not in self._ranges:
            self._ranges[n] = chance.choice(_HABITS), chance.randint(1, 3), []
        habit, period, earlier = self._ranges[n]
        pick = chance.choice(favoured) if favoured else self._by(habit, period, earlier, n)
        if n > _WIDE and self._purpose != "choices" and pick in earlier:
            pick = chance.randrange(n)
        earlier.append(pick)
        return pick

    def _by(self, habit: str, period: int, earlier: builtins.list[int], n: int) -> int:
        chance = self._chance
        match habit:
            case "ends":
                return chance.choice((0, 0, 1, n - 2, n - 1, n - 1)) % n
            case "few" if len(earlier) >= period:
                return chance.choice(earlier[:period])
            case "runs" if earlier and chance.random() < 0.85:
                return earlier[-1]
            case "cycle" if len(earlier) > period and chance.random() < 0.95:
                return earlier[-period - 1]
            case "rising" | "falling" if earlier:
                return (earlier[-1] + (1 if habit == "rising" else -1)) % n
        return chance.randrange(n)

    def _favoured_picks(self, n: int) -> builtins.list[int]:
        options = range(n) if self._options is None else self._options
        if isinstance(options, range):
            return [options.index(value) for value in self._favoured if isinstance(value, int) and value in options]
        return [
            pick for pick, value in enumerate(options[:256]) if type(value) in (int, str) and value in self._favoured
        ]

    @contextmanager
    def _drawing(self, purpose: _Purpose, options: Sequence[Any] | None = None) -> Iterator[None]:
        self._purpose, self._options = purpose, options
        try:
            yield
        finally:
            self._purpose, self._options = "value", None

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        with self._drawing(self._purpose, range(start) if stop is None else range(start, stop, step)):
            return super().randrange(start, stop, step)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        with self._drawing("value", seq):
            return super().choice(seq)

    def choices(self, *arguments: Any, **keywords: Any) -> builtins.list[Any]:
        with self._drawing("choices", ()):
            return super().choices(*arguments, **keywords)

    def sample(self, *arguments: Any, **keywords: Any) -> builtins.list[Any]:
        """It draws again after each repeat, so a habit would only waste draws."""
        with self._drawing("uniform"):
            return super().sample(*arguments, **keywords)

    def random(self) -> float:
        """A generator may count on it that a real number is never 0, and never close to another."""
        if self._purpose == "choices":
            return super().random()
        with self._drawing("uniform"):
            return super().random()

    def list(self, item: Callable[[], T], most: int, least: int = 0) -> builtins.list[T]:
        self._purpose = "length"  # of the next draw
        return super().list(item, most, least)
