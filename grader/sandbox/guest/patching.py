"""Replaces a function or a method in every place from which a program could get it."""

import sys
from collections.abc import Callable
from gc import get_referents
from typing import Any

Place = tuple[dict[str, Any], str]  # a namespace, and a name in it

_places: dict[int, list[Place]] = {}  # by the id of what they hold
_replaced: list[Any] = []  # kept alive, since the interpreter's caches may still point to them
_flags_of = vars(type)["__flags__"].__get__
_members_of = vars(type)["__dict__"].__get__  # the real ones, of which `vars` may give a copy
forget_lookups = getattr(sys, "_clear_internal_caches", sys._clear_type_cache)


class BuiltIn(staticmethod):  # type: ignore[type-arg]
    """A function that takes a built-in one's place. As a class's attribute it must not become a method."""

    def __init__(self, function: Callable[..., Any], module: str | None, name: str) -> None:
        super().__init__(function)
        self.__module__, self.__name__, self.__qualname__ = module or "builtins", name, name

    def __reduce__(self) -> str:
        return self.__name__


def is_immutable(kind: type) -> bool:
    return bool(_flags_of(kind) & 1 << 8)


def index(namespaces: list[dict[str, Any]]) -> None:
    for namespace in namespaces:
        for name, value in namespace.items():
            if callable(value):
                _places.setdefault(id(value), []).append((namespace, name))


def places_of(value: Any) -> list[Place]:
    return _places.get(id(value), [])


def replace(original: Any, substitute: Any) -> None:
    """In all the namespaces that were indexed."""
    _replaced.append(original)
    _places[id(substitute)] = places = _places.pop(id(original), [])
    for namespace, name in places:
        namespace[name] = substitute


def set_member(owner: type, name: str, substitute: Any) -> None:
    """This works on built-in types too, but not for their operators. Call `forget_lookups` afterwards."""
    _replaced.append(vars(owner).get(name))
    try:
        setattr(owner, name, substitute)
    except TypeError:
        get_referents(_members_of(owner))[0][name] = substitute
