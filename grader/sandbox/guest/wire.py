"""How values cross. Towards the guest they are pickled; towards the judge they are only ever tagged JSON."""

import json
import pickle
from array import array
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from io import BytesIO
from json.encoder import c_make_encoder, encode_basestring_ascii  # type: ignore[attr-defined]
from math import prod
from typing import Any

from grader.sandbox.guest import sealing
from grader.sandbox.guest.collisions import Collisions
from grader.sandbox.guest.opaque import Opaque, value_of

MAX_LENGTH = 4_000_000  # characters in one message to the judge
MAX_DEPTH = 200

_SCALARS = set(map(id, (type(None), bool, float, str)))  # by id, since hashing a class can run the student's code
_LISTS: tuple[Any, ...] = (list, deque, array, range, type({}.keys()), type({}.values()), type({}.items()))
_SMALL = 1 << 64
_type_name = vars(type)["__name__"].__get__
_FRACTION_PARTS = [vars(Fraction)[name].__get__ for name in ("_numerator", "_denominator")]
_DTYPES = {"b1", "f2", "f4", "f8", "c8", "c16", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"}  # kind and bytes


@dataclass(frozen=True, eq=False)
class Foreign:
    """An object that is not data. Only the name of its type crosses, and it equals nothing."""

    type_name: str

    def __repr__(self) -> str:
        return f"<{self.type_name} object>"


class TooLarge(Exception):
    """The value is too long or too deeply nested to cross."""


def to_guest(value: Any) -> str:
    return pickle.dumps(value, 4).decode("latin-1")


class _Unpickler(pickle.Unpickler):
    load = pickle.Unpickler.load  # which `object.__getstate__` lets the student's code replace in the base class

    def find_class(self, module: str, name: str) -> Any:
        """The student's code could put a module of its own under one of our names."""
        home = sealing.library(module)
        return getattr(home, name) if home and "." not in name else super().find_class(module, name)


def unpickle(data: bytes) -> Any:
    return _Unpickler(BytesIO(data)).load()


def from_judge(message: str) -> Any:
    return unpickle(message.encode("latin-1"))


def to_judge(value: Any) -> str:
    message = "".join(_encode(_tagged(value, MAX_DEPTH), 0))
    if len(message) > MAX_LENGTH:
        raise TooLarge
    return message


def from_guest(message: str) -> Any:
    """Raises ValueError for anything that `to_judge` would not have written, and its subclass Colliding."""
    if len(message) > MAX_LENGTH:
        raise ValueError("the message is too long")
    try:
        return json.loads(message, object_pairs_hook=partial(_untagged, Collisions()))
    except (ArithmeticError, LookupError, RecursionError, TypeError) as error:
        raise ValueError("the message is malformed") from error


def _tagged(value: Any, depth: int) -> Any:
    """None of the student's code may run here, where it is not metered, so subclasses are read as their base type."""
    kind = type(value)
    if kind is str and len(value) > MAX_LENGTH:
        raise TooLarge
    if id(kind) in _SCALARS:
        return value
    if issubclass(kind, int):
        number = int.__index__(value)
        return number if -_SMALL < number < _SMALL else {"int": hex(number)}
    if depth == 0:
        raise TooLarge
    if issubclass(kind, Opaque):
        return _tagged(value_of(value), depth - 1)
    if issubclass(kind, tuple):
        return {"tuple": _each(tuple.__iter__(value), depth)}
    for base in _LISTS:
        if issubclass(kind, base):
            return _each(base.__iter__(value), depth)
    for base in (set, frozenset):
        if issubclass(kind, base):
            return {base.__name__: _each(base.__iter__(value), depth)}
    if issubclass(kind, dict):
        return {"dict": _each(dict.items(value), depth)}
    if issubclass(kind, str | float):
        return value  # the JSON encoder reads these as their base
    if kind is bytes or kind is bytearray:
        return {"bytes": value.hex()}
    if kind is Fraction:
        return {"fraction": _each([part(value) for part in _FRACTION_PARTS], depth)}
    if kind is Decimal:
        return float(value)
    if kind is complex:
        return {"complex": [value.real, value.imag]}
    if (numpy := sealing.library("numpy")) and issubclass(kind, numpy.ndarray | numpy.generic):
        plain = numpy.asarray(value)
        dtype = plain.dtype.str[1:]  # its `name` would run Python code of numpy's
        if plain.ndim == 0 or dtype not in _DTYPES:
            return _tagged(plain.tolist(), depth - 1)
        return {"array": [dtype, list(plain.shape), plain.astype(dtype).tobytes().hex()]}
    return {"foreign": _type_name(kind)}


def _array(parts: list[Any]) -> Any:
    import numpy

    dtype, shape, digits = parts
    if dtype not in _DTYPES or prod(max(1, length) for length in shape) > MAX_LENGTH:
        raise ValueError("no such array")
    return numpy.frombuffer(bytearray.fromhex(digits), dtype).reshape(shape)


def _each(iterable: Any, depth: int) -> list[Any]:
    items = list(iterable)
    kinds = set(map(id, map(type, items)))
    if kinds <= _SCALARS or (kinds == {id(int)} and min(items) > -_SMALL and max(items) < _SMALL):
        return items
    return [_tagged(item, depth - 1) for item in items]


_READERS: dict[str, Callable[[Any], Any]] = {
    "int": lambda digits: int(digits, 16),
    "array": _array,
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "dict": dict,
    "bytes": bytes.fromhex,
    "fraction": lambda pair: Fraction(pair[0], pair[1]),
    "complex": lambda pair: complex(pair[0], pair[1]),
    "foreign": lambda name: Foreign(str(name)[:80]),
}


def _untagged(collisions: Collisions, pairs: list[tuple[str, Any]]) -> Any:
    [(tag, content)] = pairs
    if tag in ("set", "frozenset", "dict"):
        collisions.spend([key for key, _ in content] if tag == "dict" else content)
    return _READERS[tag](content)


# `json.dumps` goes through Python code, which the student's could change.
_encode = c_make_encoder(None, None, encode_basestring_ascii, None, ":", ",", False, False, True)
