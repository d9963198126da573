"""Inputs that must live beside the student's code: opaque items, counted entries, the ends of black boxes."""

import operator
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache
from math import inf
from typing import Any

from grader.sandbox.guest.wire import Wrapper, from_judge, to_judge

observed: dict[str, Any] = {}  # counts and logs of the current call; the judge reads them afterwards
undecided: list["Item"] = []  # the adversary's items in the current call
ask_judge: Callable[[str], str] = str  # replaced by the runtime's own way to reach the judge


def restart() -> None:
    observed.clear()
    undecided.clear()


def count(name: str) -> None:
    """In an exercise's guest code: add 1 to the meter of this name."""
    observed[name] = observed.get(name, 0) + 1


def _comparison(holds: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compare(self: "Item", other: Any) -> Any:
        if type(other) is not type(self):  # infinity is a common sentinel
            return holds(0, other) if type(other) is float and abs(other) == inf else NotImplemented
        observed["comparisons"] += 1
        if type(self) is not Item:
            self._meet(other)
        return holds(self._value, other._value)

    return compare


class Item(Wrapper):
    """Supports the six comparisons, and counts them."""

    __slots__ = ()
    __lt__, __le__, __eq__ = map(_comparison, (operator.lt, operator.le, operator.eq))
    __gt__, __ge__, __ne__ = map(_comparison, (operator.gt, operator.ge, operator.ne))

    def _meet(self, other: Any) -> None:
        """Called before a subclass's comparison."""


def items(values: list[Any], logged: bool) -> list[Item]:
    observed["comparisons"] = 0
    if not logged:
        return list(map(Item, values))
    pairs = observed["pairs"] = []

    class LoggedItem(Item):
        __slots__ = ()

        def _meet(self, other: Item) -> None:
            pairs.append((self._value, other._value))

    return list(map(LoggedItem, values))


def adversary(n: int) -> list[Item]:
    """McIlroy's adversary: items take a value only when they must, so that whatever is the pivot is small."""
    observed["comparisons"] = 0
    ranks = iter(range(n))
    candidate: Item | None = None

    class UndecidedItem(Item):
        __slots__ = ()

        def _meet(self, other: Item) -> None:
            nonlocal candidate
            if self._value == other._value == n and self is not other:
                (self if self is candidate else other)._value = next(ranks)
            if self._value == n:
                candidate = self
            elif other._value == n:
                candidate = other

    undecided[:] = [UndecidedItem(n) for _ in range(n)]
    return list(undecided)


def _arithmetic(operation: Callable[[Any, Any], Any], counter: str) -> Callable[[Any, Any], Any]:
    def apply(self: "Entry", other: Any) -> Any:
        if type(other) is Entry:
            count(counter)
            return Entry(operation(self._value, other._value))
        return Entry(operation(self._value, other)) if type(other) is int else NotImplemented

    return apply


class Entry(Wrapper):
    """Supports +, - and *, with entries and with ints, and counts the operations between two entries."""

    __slots__ = ()
    __add__ = __radd__ = _arithmetic(operator.add, "additions")
    __mul__ = __rmul__ = _arithmetic(operator.mul, "multiplications")
    __sub__ = _arithmetic(operator.sub, "additions")
    __rsub__ = _arithmetic(lambda a, b: b - a, "additions")

    def __neg__(self) -> "Entry":
        return Entry(-self._value)


def entries(nested: Any) -> Any:
    return list(map(entries, nested)) if isinstance(nested, list) else Entry(nested)


def box(number: int) -> Callable[..., Any]:
    """Passes each call to the judge, which may answer several calls ahead."""
    answers: deque[Any] = deque()

    def black_box(*arguments: Any, **keywords: Any) -> Any:
        if not answers:
            reply = from_judge(ask_judge(to_judge([number, keywords or None, *arguments])))
            if isinstance(reply, str):
                raise TypeError(reply)
            answers.extend(reply)
        return answers.popleft()

    return black_box


def stream(number: int) -> Iterator[Any]:
    more = box(number)
    while chunk := more():
        yield from chunk


@cache
def define(source: str, name: str) -> Any:
    """A function or class from an exercise's own guest code."""
    namespace: dict[str, Any] = {"__name__": "exercise"}
    exec(compile(source, "<exercise>", "exec"), namespace)
    return namespace[name]


def make(source: str, name: str, arguments: tuple[Any, ...]) -> Any:
    return define(source, name)(*arguments)
