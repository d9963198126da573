"""Watches for calls that a rule forbids, whatever name the student's code knows them by."""

import builtins
import sys
from collections.abc import Sized
from types import FrameType
from typing import Any

from grader.sandbox.guest import FILENAME
from grader.sandbox.guest.protocol import Breach, Watch

breaches: list[Breach] = []
_methods: dict[str, list[tuple[type, int | None]]] = {}


def install(request: Watch) -> None:
    """Each name is a built-in, a module, `module.function` or `type.method`."""
    names, arguments, longer_than = request
    for name in names:
        head, _, tail = name.partition(".")
        if head not in vars(builtins):
            modules: list[Any] = [__import__(head), sys.modules.get(f"_{head}")]
            for member in [tail] if tail else modules[0].__all__:
                for module in modules:
                    _wrap(module, member, f"{head}.{member}", arguments, longer_than)
        elif tail:
            _methods.setdefault(tail, []).append((getattr(builtins, head), longer_than))
        else:
            _wrap(builtins, name, name, arguments, longer_than)


def start() -> None:
    breaches.clear()
    if _methods:
        sys.setprofile(_on_event)


def stop() -> None:
    if _methods:
        sys.setprofile(None)


def _wrap(module: Any, member: str, label: str, arguments: int, longer_than: int | None) -> None:
    original = getattr(module, member, None)
    if not callable(original) or isinstance(original, type):
        return

    def watched(*values: Any, **options: Any) -> Any:
        result = original(*values, **options)
        if sum(value is not None for value in (*values, *options.values())) >= arguments:
            subject = values[0] if values and isinstance(values[0], Sized) else result
            _record(label, sys._getframe(1), subject, longer_than)
        return result

    setattr(module, member, watched)


def _on_event(frame: FrameType, event: str, called: Any) -> None:
    if event == "c_call":
        for owner, longer_than in _methods.get(called.__name__, ()):
            if isinstance(called.__self__, owner):
                _record(f"{owner.__name__}.{called.__name__}", frame, called.__self__, longer_than)


def _record(label: str, caller: FrameType, subject: Any, longer_than: int | None) -> None:
    """What the standard library calls on the student's behalf breaks no rule."""
    short = longer_than is not None and isinstance(subject, Sized) and len(subject) <= longer_than
    if caller.f_code.co_filename == FILENAME and not short and not breaches:
        breaches.append(Breach(label, caller.f_lineno))
