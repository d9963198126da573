"""Measures memory: what the top level keeps, and the peak of a call."""

from _tracemalloc import clear_traces, get_traced_memory, start, stop
from collections.abc import Callable
from gc import collect, get_objects, set_threshold
from sys import settrace
from types import FunctionType
from typing import Any

kept_bytes = 0
_GARBAGE = 50  # objects between collections, so that garbage in cycles is not taken for data


def measure_top_level(run: Callable[[], None]) -> None:
    """Whatever it allocates and does not free counts, wherever that is stored. Tracing goes on until the call."""
    global kept_bytes
    collect()
    before = _definitions()
    start()
    run()
    collect()
    held = get_traced_memory()[0]
    clear_traces()
    kept_bytes = max(0, held - (_definitions() - before))


def start_call() -> None:
    """Python keeps its frames where they are not traced, but makes an object of each for a trace function."""
    global kept_bytes
    set_threshold(_GARBAGE)
    settrace(_ignore)
    kept_bytes += get_traced_memory()[0]  # a finalizer may have allocated since the top level
    clear_traces()
    start()


def end_call() -> int:
    """The call's peak."""
    peak = get_traced_memory()[1]
    stop()
    settrace(None)
    return peak


def _ignore(frame: Any, event: str, argument: Any) -> None:
    return None


def _definitions() -> int:
    """The bytes of all functions and classes themselves, which are code and not data."""
    found = get_objects()
    functions = sum(object.__sizeof__(each) for each in found if type(each) is FunctionType)
    return functions + sum(type.__sizeof__(each) for each in found if issubclass(type(each), type))
