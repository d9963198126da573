"""Reading an answer generously, as the type that was asked for."""

import types
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from typing import Any, Literal, Union, get_args, get_origin

from grader.values.comparing import NUMBERS, frozen
from grader.values.display import in_order

_NAMES: dict[Any, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "a string",
    tuple: "a tuple",
    dict: "a dict",
    set: "a set",
    frozenset: "a set",
    type(None): "None",
    None: "None",
}


class Misfit(Exception):
    """The answer, or a part of it, is not of the type that was asked for."""

    def __init__(self, part: Any, wanted: str) -> None:
        self.part, self.wanted = part, wanted


def conform(value: Any, hint: Any, *, ordered: bool = True) -> Any:
    """The value as the annotated type, given an equivalent container, 0 or 1 for a bool, or 2.0 for 2.

    Nothing is converted by its truth. A set stands for a list only where the order does not matter.
    """
    if hint is Any or type(value) is hint:
        return value
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if getattr(kind, "__name__", "") in ("ndarray", "NDArray"):
        return _as_array(value)
    if hasattr(value, "tolist"):
        value = value.tolist()

    def each(items: Iterable[Any], hints: Sequence[Any] = parts) -> list[Any]:
        items = in_order(items) if isinstance(items, set | frozenset) else list(items)
        if not hints or set(map(type, items)) <= {hints[0]}:
            return items
        return [conform(item, hints[0], ordered=ordered) for item in items]

    if kind in (Union, types.UnionType):
        for option in parts:
            try:
                return conform(value, option, ordered=ordered)
            except Misfit:
                continue
    elif kind is Literal:
        if value in parts:
            return value
    elif kind in (None, type(None)):
        if value is None:
            return None
    elif kind is bool:
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
    elif kind is int:
        if isinstance(value, NUMBERS) and value % 1 == 0:
            return int(value)
    elif kind in (float, str):
        if isinstance(value, NUMBERS if kind is float else str):
            return value
    elif kind in (list, Sequence, Collection, Iterable):
        if isinstance(value, list | tuple) or (isinstance(value, set | frozenset) and not ordered):
            return each(value)
    elif kind is tuple:
        if isinstance(value, list | tuple) and (not parts or parts[-1] is ...):
            return tuple(each(value))
        if isinstance(value, list | tuple) and len(value) == len(parts):
            return tuple(conform(item, part, ordered=ordered) for item, part in zip(value, parts, strict=True))
    elif kind in (set, frozenset, Set):
        if isinstance(value, list | tuple | set | frozenset):
            items = [frozen(item) for item in each(value)]
            if len(set(items)) < len(items):
                raise Misfit(value, "a collection without repeats")
            return frozenset(items) if kind is frozenset else set(items)
    elif kind in (dict, Mapping):
        if isinstance(value, dict):
            return dict(zip(map(frozen, each(value)), each(value.values(), parts[1:]), strict=True))
    else:
        return value
    raise Misfit(value, _describe(hint))


def _as_array(value: Any) -> Any:
    import numpy

    with suppress(ValueError):
        if (array := numpy.asarray(value)).ndim and array.dtype.kind in "biufc":
            return array
    raise Misfit(value, "an array of numbers")


def _describe(hint: Any) -> str:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, types.UnionType):
        return " or ".join(dict.fromkeys(map(_describe, parts)))
    if kind is Literal:
        return " or ".join(map(repr, parts))
    if kind is tuple and parts and parts[-1] is not ...:
        return f"a tuple of {len(parts)} values"
    return _NAMES.get(kind, "a list")
