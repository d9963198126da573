"""Values that the student's code can use in a few counted ways, and cannot read.

The objects themselves are empty. Their values are in tables here, by id, and the same class serves in every check.
"""

import operator
import re
from collections.abc import Callable
from math import inf
from typing import Any, Self

_MOST_LABELS = 20_000  # in one call; no output that is kept needs more
_replace_labels = re.compile(r"<(?:Item|Entry) (\d{1,9})>").sub

observed: dict[str, Any] = {}  # counts and logs of the current call; the judge reads them afterwards
undecided: list["Item"] = []  # the adversary's items in the current call
compared: list[Any] | None = None  # the values of logged items, two for each comparison
_items: dict[int, Any] = {}
_entries: dict[int, Any] = {}
_labelled: dict[int, tuple[Any, str]] = {}  # each label's value and format
_labels = 0
_before_comparing: Callable[[int, int], None] | None = None


def restart() -> None:
    global _before_comparing, _labels, compared
    _before_comparing, _labels, compared = None, 0, None
    for record in (observed, undecided, _labelled):
        record.clear()


def count(name: str) -> None:
    """In an exercise's guest code: add 1 to the meter of this name."""
    observed[name] = observed[name] + 1 if name in observed else 1


class Opaque:
    """As text it is a label such as `<Item 3>`. The console shows the value in the label's place."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        global _labels
        _labels += 1
        if _labels < _MOST_LABELS:
            _labelled[_labels] = value_of(self), spec
        return f"<{'Item' if type(self) is Item else 'Entry'} {_labels}>"

    def __repr__(self) -> str:
        return format(self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __del__(self) -> None:
        table = _items if type(self) is Item else _entries
        if id(self) in table:
            del table[id(self)]


def value_of(opaque: Opaque) -> Any:
    """None for an object that the student's code made itself."""
    table = _items if type(opaque) is Item else _entries
    return table[id(opaque)] if id(opaque) in table else None  # noqa: SIM401


def revealed(text: str) -> str:
    """The text with values in place of labels. It must not go back to the student's code."""
    return _replace_labels(_value_as_text, text) if _labelled else text


def _value_as_text(label: re.Match[str]) -> str:
    if int(label[1]) not in _labelled:
        return label[0]
    value, spec = _labelled[int(label[1])]
    try:
        return format(value, spec) if spec else repr(value)
    except (ValueError, TypeError, OverflowError):
        return repr(value)


def _comparison(holds: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compare(self: "Item", other: Any) -> Any:
        if type(other) is not Item:  # infinity is a common sentinel
            return holds(0, other) if type(other) is float and abs(other) == inf else NotImplemented
        observed["comparisons"] += 1
        if _before_comparing:
            _before_comparing(id(self), id(other))
        return holds(_items[id(self)], _items[id(other)])

    return compare


class Item(Opaque):
    """Supports the six comparisons, and counts them."""

    __slots__ = ()
    __lt__, __le__, __eq__ = map(_comparison, (operator.lt, operator.le, operator.eq))
    __gt__, __ge__, __ne__ = map(_comparison, (operator.gt, operator.ge, operator.ne))


def _log(a: int, b: int) -> None:
    if compared is not None:
        compared.extend((_items[a], _items[b]))


def items(values: list[Any], logged: bool) -> list[Item]:
    global _before_comparing, compared
    observed["comparisons"] = 0
    if logged:
        compared, _before_comparing = [], _log
    made = [object.__new__(Item) for _ in values]
    _items.update(zip(map(id, made), values, strict=True))
    return made


def adversary(n: int) -> list[Item]:
    """McIlroy's adversary: items take a value only when they must, so that whatever is the pivot is small."""
    global _before_comparing
    ranks, candidate = iter(range(n)), 0

    def decide(a: int, b: int) -> None:
        nonlocal candidate
        if _items[a] == _items[b] == n and a != b:
            _items[a if a == candidate else b] = next(ranks)
        if _items[a] == n:
            candidate = a
        elif _items[b] == n:
            candidate = b

    undecided[:], _before_comparing = items([n] * n, logged=False), decide
    return list(undecided)


def _arithmetic(operation: Callable[[Any, Any], Any], counter: str) -> Callable[[Any, Any], Any]:
    def apply(self: "Entry", other: Any) -> Any:
        if type(other) is Entry:
            count(counter)
            return entries(operation(_entries[id(self)], _entries[id(other)]))
        return entries(operation(_entries[id(self)], other)) if type(other) is int else NotImplemented

    return apply


class Entry(Opaque):
    """Supports +, - and *, with entries and with ints, and counts the operations between two entries."""

    __slots__ = ()
    __add__ = __radd__ = _arithmetic(operator.add, "additions")
    __mul__ = __rmul__ = _arithmetic(operator.mul, "multiplications")
    __sub__ = _arithmetic(operator.sub, "additions")
    __rsub__ = _arithmetic(lambda a, b: b - a, "additions")

    def __neg__(self) -> Any:
        return entries(-_entries[id(self)])


def entries(nested: Any) -> Any:
    if isinstance(nested, list):
        return list(map(entries, nested))
    entry = object.__new__(Entry)
    _entries[id(entry)] = nested
    return entry
