"""The ways in which a call can be large, each as the judge computes it and as a wrapper does."""

import inspect
from collections.abc import Callable, Iterator, Sequence, Sized
from dataclasses import dataclass
from typing import Any, Literal

from grader.inputs.boxes import Stream
from grader.text.words import counted
from grader.verification.shortcuts.survey import Use


def _parts_in(value: Any) -> int:
    """The size of a tree of tuples and lists."""
    stack, parts = [value], 0
    while stack:
        part, parts = stack.pop(), parts + 1
        if isinstance(part, tuple | list):
            stack.extend(part)
    return parts


PARTS_IN = inspect.getsource(_parts_in).replace("value: Any", "value")

Unit = Literal["integer", "share", "length", "tree", "stream", "operations"]

_SIZE: dict[Unit, Callable[[Any], Any]] = {
    "integer": abs,
    "share": abs,
    "length": len,
    "tree": _parts_in,
    "stream": lambda stream: len(stream.items),
}


@dataclass(frozen=True)
class Measure:
    """The size of one argument, or the number of operations on an object. A share is a float in (0, 1]."""

    name: str
    unit: Unit
    position: int = 0

    def of(self, use: Use) -> Any:
        return len(use.results) if self.unit == "operations" else _SIZE[self.unit](use.arguments[self.position])

    @property
    def argument(self) -> str:
        return f"arguments[{self.position}]"

    @property
    def code(self) -> str:
        """`of`, in a wrapper that has `PARTS_IN`. It is empty if a wrapper cannot see the size at the start."""
        return "" if self.unit in ("stream", "operations") else f"{_SIZE[self.unit].__name__}({self.argument})"

    def beyond(self, limit: Any) -> str:
        """A clause such as "`text` has more than 25 items"."""
        if self.unit == "operations":
            return f"an object gets more than {counted(limit, 'operation')}"
        if self.unit == "share":
            return f"`{self.name}` is below {limit:g}"
        if self.unit == "integer":
            return f"`{self.name}` is above {written(limit)}"
        return f"`{self.name}` has more than {counted(limit, 'part' if self.unit == 'tree' else 'item')}"


def written(number: float) -> str:
    return f"{number:,.10g}" if number < 10**9 else f"about 2^{int(number).bit_length()}"


def measures(names: Sequence[str], uses: Sequence[Use]) -> Iterator[Measure]:
    """For the parameters that get one kind of value in every use."""
    for position, (name, *values) in enumerate(zip(names, *(use.arguments for use in uses), strict=False)):
        if values and (unit := _unit(values)):
            yield Measure(name, unit, position)
    if any(use.results for use in uses):
        yield Measure("operations", "operations")


def _unit(values: Sequence[Any]) -> Unit | None:
    if all(type(value) is int for value in values):
        return "integer"
    if all(type(value) in (int, float) and 0 < value <= 1 for value in values):
        return "share"
    if all(isinstance(value, Stream) for value in values):
        return "stream"
    if all(isinstance(value, tuple) for value in values):
        return "tree"
    return "length" if all(isinstance(value, Sized) for value in values) else None
