"""Black boxes: arguments that stay in the judge, which answers each call of them."""

import copy
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from random import Random
from typing import Any, Self

from grader.values.display import show


class Box:
    """A callable that lives in the judge, so that it cannot be looked into and its calls are counted truly.

    `answer(rng, *arguments)` gives each result; it raises TypeError or ValueError for arguments that make no
    sense. `shown` is Python for a stand-in, used in reports. After a run, checks read `calls`, a list of
    (arguments, result), and `truth`, which is whatever the exercise wants to remember about the box.
    """

    random = True  # whether its answers depend on chance

    def __init__(self, answer: Callable[..., Any], shown: str, *, truth: Any = None) -> None:
        self.answer, self.shown, self.truth = answer, shown, truth
        self.calls: list[tuple[tuple[Any, ...], Any]] = []
        self.rng: Random | None = None

    def restarted(self, rng: Random) -> Self:
        """An unused copy for one run."""
        box = copy.copy(self)
        box.calls, box.rng = [], rng
        return box

    @property
    def results(self) -> list[Any]:
        return [result for _, result in self.calls]

    def __call__(self, *arguments: Any) -> Any:
        result = self._next(*arguments)
        self.calls.append((arguments, result))
        return result

    def ahead(self, *arguments: Any) -> list[Any]:
        """This call's result and perhaps later ones', which spares round trips where nobody counts calls."""
        return [self(*arguments)]

    def _next(self, *arguments: Any) -> Any:
        return self.answer(self.rng, *arguments)

    def __repr__(self) -> str:
        return self.shown


class Coin(Box):
    """A box without arguments that gives `heads` with the given probability, and else `tails`.

    In an `ErrorRate` check it is tossed ahead of need, so `calls` may hold more than the student's code saw.
    """

    def __init__(self, probability: float, heads: Any = True, tails: Any = False, *, truth: Any = None) -> None:
        shown = f"lambda: {heads!r} if random.random() < {probability:.6g} else {tails!r}"
        super().__init__(lambda rng: heads if rng.random() < probability else tails, shown, truth=truth)
        self.probability, self.heads, self.tails = probability, heads, tails

    def ahead(self, *arguments: Any) -> list[Any]:
        first = self(*arguments)
        assert self.rng
        chance, probability, heads, tails = self.rng.random, self.probability, ((), self.heads), ((), self.tails)
        calls = [heads if chance() < probability else tails for _ in range(min(32 + len(self.calls), 2048))]
        self.calls += calls
        return [first, *map(itemgetter(1), calls)]


class Script(Box):
    """A box that gives `values` in turn, and `then` for ever after."""

    random = False

    def __init__(self, values: Iterable[Any], then: Any = None, *, truth: Any = None) -> None:
        self.values = list(values)
        shown = f"itertools.chain({show(self.values, 4000)}, itertools.repeat({then!r})).__next__"
        super().__init__(lambda rng: then, shown if self.values else f"lambda: {then!r}", truth=truth)

    def _next(self, *arguments: Any) -> Any:
        then = super()._next(*arguments)
        return self.values[len(self.calls)] if len(self.calls) < len(self.values) else then


class Stream(Script):
    """An iterator over `values`: it has no length, and can be read once."""

    def __init__(self, values: Iterable[Any]) -> None:
        self.items = list(values)
        super().__init__((self.items[start : start + 64] for start in range(0, len(self.items), 64)), [])
        self.shown = f"iter({show(self.items, 4000)})"

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)
