"""Reads a guest's reply as the type that the protocol gives it. A guest may send anything."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

Reader = Callable[[Any], Any]


@cache
def reader(shape: Any) -> Reader:
    """A function that returns its value as this type, with named tuples rebuilt, or raises ValueError."""
    kind, parts = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value: value
    if kind in (Union, UnionType):
        options = {_sent_as(part): reader(part) for part in parts}
        return lambda value: options.get(type(value), _refuse)(value)
    if kind is Literal:
        return lambda value: value if value in parts else _refuse(value)
    build, sent_as = _builder(shape), _sent_as(shape)
    if not build:
        return lambda value: value if type(value) is sent_as else _refuse(value)
    return lambda value: build(value) if type(value) is sent_as else _refuse(value)


def _builder(shape: Any) -> Reader | None:
    """Reads the parts of a container."""
    kind, parts = get_origin(shape), get_args(shape)
    if kind is dict:
        key, item = map(reader, parts)
        return lambda value: {key(name): item(each) for name, each in value.items()}
    if kind is list or (kind is tuple and parts[-1] is ...):
        item = reader(parts[0])
        return lambda value: kind(map(item, value))
    if _sent_as(shape) is tuple:
        make, fields = getattr(shape, "_make", tuple), list(map(reader, parts or shape.__annotations__.values()))
        return lambda value: make([read(each) for read, each in zip(fields, value, strict=True)])
    return None


def _sent_as(shape: Any) -> type:
    kind: type = get_origin(shape) or shape
    return tuple if issubclass(kind, tuple) else kind


def _refuse(value: Any) -> Any:
    raise ValueError("the reply does not follow the protocol")
