"""Whether a call has left anything behind: a counter, a cache, a default argument that grew."""

import gc
import random
import re
import types
from collections import deque
from decimal import Decimal
from typing import Any

_ATOMS = (int, float, complex, str, bytes, range, type(None), Decimal, re.Pattern, types.CodeType)
_SHARED = (types.ModuleType, types.BuiltinFunctionType, types.GetSetDescriptorType, types.MemberDescriptorType)
_SEE_THROUGH = (list, tuple, dict, set, frozenset, deque, types.CellType, types.MethodType)
_PLAIN_MODULES = ("argparse", "builtins", "collections", "functools", "queue", "types")  # whose objects hold data
_UNSEEN = object()  # stands for an object that may change where we cannot see it, such as an iterator


class _Copy(tuple[Any, ...]):
    """The contents of a long list of numbers or a buffer, which is quicker to compare than to walk."""


def reachable(namespace: dict[str, Any], names: list[str] | None = None) -> list[Any]:
    """Every object that the student's module, or some of its names, can reach: once for each reference to it."""
    found, seen = [], set()
    stack: list[Any] = [namespace] if names is None else [namespace.get(name) for name in names]
    while stack:
        value = stack.pop()
        found.append(value)
        if id(value) not in seen:
            seen.add(id(value))
            stack.extend(_parts(value, namespace))
    return found


def changed(before: list[Any], after: list[Any]) -> bool:
    return len(before) != len(after) or any(not _same(a, b) for a, b in zip(before, after, strict=True))


def _same(a: Any, b: Any) -> bool:
    return a == b if type(a) is type(b) is _Copy else a is b and a is not _UNSEEN


def _parts(value: Any, namespace: dict[str, Any]) -> list[Any]:
    if value is _UNSEEN or isinstance(value, (_Copy, *_ATOMS, *_SHARED, random.Random)):
        return []
    if value is namespace:
        return [item for name, item in namespace.items() if name not in ("__builtins__", "__annotations__")]
    if isinstance(value, types.FunctionType):
        if value.__globals__ is not namespace and not hasattr(value, "__wrapped__"):
            return []
        return [value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
    if isinstance(value, type):
        own = value.__module__ == namespace["__name__"]
        return [item for name, item in vars(value).items() if name != "_abc_impl"] if own else []
    if isinstance(value, dict):
        return _many([*dict.keys(value), *dict.values(value)])
    if type(value) in (list, tuple, set, frozenset):
        return _many(list(value))
    if isinstance(value, bytearray) or type(value).__name__ in ("array", "ndarray"):
        return [_Copy([bytes(value) if isinstance(value, bytearray) else value.tobytes()])]
    if hasattr(type(value), "__next__"):
        return [_UNSEEN]
    if isinstance(value, _SEE_THROUGH) or type(value).__module__ in (namespace["__name__"], *_PLAIN_MODULES):
        return gc.get_referents(value)
    return []


def _many(items: list[Any]) -> list[Any]:
    return [_Copy(items)] if len(items) > 20 and set(map(type, items)) <= set(_ATOMS) | {bool} else items
