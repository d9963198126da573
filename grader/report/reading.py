"""JSON data back to the report's dataclasses. Their annotations are the only description of the format."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

Reader = Callable[[Any], Any]


def read(annotation: Any, data: Any) -> Any:
    """The inverse of `dataclasses.asdict` for a value of this type, after a trip through JSON.

    A missing field gets its default, so a report that was stored before the field existed still loads. An unknown
    field is ignored, so a report from a newer site does too.
    """
    return _reader(annotation)(data)


@cache
def _reader(annotation: Any) -> Reader:
    origin, parts = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, type) and is_dataclass(annotation):
        readers = {name: _reader(hint) for name, hint in get_type_hints(annotation).items()}
        return lambda data: annotation(**{name: readers[name](data[name]) for name in readers if name in data})
    if origin is list:
        return lambda items: list(map(_reader(parts[0]), items))
    if origin is dict:
        return lambda items: {key: read(parts[1], item) for key, item in items.items()}
    if origin is tuple:  # of plain values
        return tuple
    if origin in (Union, UnionType):
        return _union_reader(parts)
    return lambda value: value


def _union_reader(choices: tuple[Any, ...]) -> Reader:
    """Dataclasses in a union are told apart by their field `type`."""
    if NoneType in choices:
        read_other = _reader(reduce(or_, (choice for choice in choices if choice is not NoneType)))
        return lambda value: None if value is None else read_other(value)
    by_type = {choice.type: _reader(choice) for choice in choices if hasattr(choice, "type")}
    return lambda value: by_type[value["type"]](value) if by_type else value
