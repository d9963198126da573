"""Decides whether a call of a watched function breaks a rule."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from sys import _getframe
from types import FrameType
from typing import Any

from grader.sandbox.guest import sealing
from grader.sandbox.guest.frames import student_line
from grader.sandbox.guest.protocol import Breach, Rule

# What these modules call while they work for the student counts as the student's own call. The others only print,
# build classes or draw at random, and a student cannot be expected to know how they do that.
_WORKERS = {
    "bisect",
    "collections",
    "difflib",
    "fnmatch",
    "glob",
    "graphlib",
    "heapq",
    "pathlib",
    "queue",
    "statistics",
}
_NOT_WORK = {"__repr__", "__str__", "namedtuple"}
_CONTAINERS: tuple[Any, ...] = (list, tuple, str, bytes, bytearray, set, frozenset, dict, deque)

breaches: dict[int, Breach] = {}  # in the current call, the first one of each rule
_function = ""  # whose rules apply; none do at the top level


def restart(function: str) -> None:
    global _function
    _function = function
    breaches.clear()


def stop() -> None:
    global _function
    _function = ""


@dataclass
class Watcher:
    """Watches one function, which library code calls by one of its `aliases`."""

    label: str
    aliases: set[str]
    basic: bool  # whether any code may need it, as `len`, so that a library's use of it shows nothing
    uncounted: int = 0  # leading arguments that a rule's number of arguments leaves out
    rules: list[Rule] = field(default_factory=list)

    def wrap(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*values: Any, **options: Any) -> Any:
            given = [value for value in (*values[self.uncounted :], *options.values()) if value is not None]
            rules = [rule for rule in self.rules if rule.function == _function and len(given) >= rule.arguments]
            self.note(rules, given)
            result = original(*values, **options)
            self.note(rules, [result])  # of an iterator's size, only the result tells
            return result

        watched.__name__ = watched.__qualname__ = self.label.rpartition(".")[2]
        return watched

    def stand_in(self, original: type) -> type:
        """Calls of a class written in C cannot be intercepted, so this takes its name and acts as it does."""

        class StandIn(type):
            def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> type:
                return type.__new__(cls, name, tuple(original if base is stand_in else base for base in bases), members)

            def __call__(cls, *values: Any, **options: Any) -> Any:
                return make(*values, **options) if cls is stand_in else make_own(cls, *values, **options)

            def __getattr__(cls, name: str) -> Any:
                member = getattr(original, name)
                return self.wrap(member) if getattr(member, "__self__", None) is original else member

            def __instancecheck__(cls, value: Any) -> bool:
                return type.__instancecheck__(original if cls is stand_in else cls, value)

            def __subclasscheck__(cls, kind: type) -> bool:
                return type.__subclasscheck__(original if cls is stand_in else cls, kind)

            def __getitem__(cls, parameters: Any) -> Any:
                return cls

        make, make_own = self.wrap(original), self.wrap(type.__call__)
        stand_in = type.__new__(StandIn, original.__name__, (), {})
        return stand_in

    def note(self, rules: list[Rule], values: list[Any]) -> None:
        global _function
        for rule in rules:
            if rule.function != _function or rule.number in breaches:
                continue
            if rule.longer_than is None or max([len(values), *map(_size, values)]) > rule.longer_than:
                try:
                    _function = ""  # what follows may itself use something that is watched
                    if (through := self._students_route(_getframe(1))) is not None:
                        breaches[rule.number] = Breach(rule.number, self.label, student_line() or 0, through)
                finally:
                    _function = rule.function

    def _students_route(self, frame: FrameType) -> str | None:
        """The library function through which the student made the call, "" for none, or None if it is not theirs.

        Trusted code that calls a function without naming it was handed that function by the student.
        """
        names, through = self.aliases, ""
        while True:
            frame = sealing.caller_of(frame)
            code = frame.f_code
            if code.co_filename == __file__:
                continue
            is_library = sealing.is_library(frame)
            if is_library and self.basic:
                return None
            named = code.co_names + code.co_freevars if is_library else code.co_names  # as after `floor = _floor`
            if not (is_library or sealing.is_sealed(frame)) or names.isdisjoint(named):
                return through
            module = code.co_filename.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
            # A library's private helper is the business of whoever calls it.
            private = code.co_name.startswith("_") and not code.co_name.endswith("__")
            called_by_name = private and code.co_name in sealing.caller_of(frame).f_code.co_names
            if not is_library or not (module in _WORKERS or called_by_name) or code.co_name in _NOT_WORK:
                return None
            names, through = set(code.co_qualname.split(".")), f"{module}.{code.co_qualname}"


def _size(value: Any) -> int:
    """A container is measured by its base type, since a subclass could lie."""
    for base in _CONTAINERS:
        if issubclass(type(value), base):
            return int(base.__len__(value))
    try:
        return len(value)
    except (TypeError, OverflowError):
        return 0
