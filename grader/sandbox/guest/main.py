"""The guest's side of the protocol. Each request names one of `OPERATIONS` and gives its arguments."""

import ast
import gc
import marshal
import pickle
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any

from grader.sandbox.guest import FILENAME, chance, console, laptop, parsing, state, stock, walking, watching, wire
from grader.sandbox.guest.frames import describe

_module = ModuleType("solution")
_namespace = vars(_module)
_code: list[CodeType] = []
_remembered: list[Any] = []
_reserve = [bytes(1 << 18)]  # freed on an exception, to leave room for reporting a MemoryError


class StillRunning(BaseException):
    """Interrupts a call that is known to run too long, to learn where it is."""


class _Call:
    """One call in three steps, so that the judge can meter the middle one alone."""

    def __init__(self, payload: bytes, seed: int, options: dict[str, Any]) -> None:
        stock.observed.clear()
        self.name, driver, self.in_place, self.arguments = pickle.loads(payload)
        self.driver = driver and stock.define(*driver)
        self.seed, self.options = seed, options
        self.result: Any = None
        self.error: Any = None

    def ready(self) -> None:
        chance.restart(self.seed)
        walking.restart(self.options.get("script", ()))
        console.restart(self.options.get("output", 0))
        metered = bool(self.options.get("metered"))
        laptop.allow_deep_recursion(metered)
        (gc.disable if metered and not self.options.get("space") else gc.enable)()
        if lines := self.options.get("lines"):
            sys.settrace(_interrupter(lines))
        if self.options.get("space"):
            tracemalloc.start()

    def run(self) -> None:
        watching.start()
        try:
            function = _namespace[self.name]
            result = self.driver(function, *self.arguments) if self.driver else function(*self.arguments)
            self.result = list(result) if isinstance(result, Iterator) else result
        except BaseException as error:
            _reserve.clear()
            self.error = describe(error)
        watching.stop()

    def reply(self) -> list[Any]:
        extra = dict(stock.observed)
        if self.options.get("space"):
            extra["bytes"] = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        if "script" in self.options:
            extra["forks"] = None if walking.lost else walking.forks
        if watching.breaches:
            extra["breach"] = watching.breaches[0]
        if self.in_place and self.result is None and not self.error:
            self.result, extra["in_place"] = self.arguments[0], True
        return [self.result, self.error, console.console.text, chance.trace(), chance.seeded_at, extra]


_call: _Call


def _interrupter(lines: int) -> Any:
    def trace(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal lines
        if frame.f_code.co_filename != FILENAME:
            return None
        lines -= 1
        if lines < 0 and event == "line":
            raise StillRunning
        return trace

    return trace


def load(code: bytes, indexes: list[int], seed: int) -> Any:
    _code[:] = marshal.loads(code)
    sys.modules["solution"] = _module
    _namespace["__file__"] = "solution.py"
    sys.argv = ["solution.py"]
    chance.restart(seed)
    for index in indexes:
        execute(index, 0, [])
    if chance.library:
        chance.seedings += chance.library.adopt(state.reachable(_namespace))


def execute(index: int, output: int, watched: list[str]) -> Any:
    """Run one top-level statement. Returns its error, what it printed, and whether it changed what is watched."""
    before = state.reachable(_namespace, watched)
    console.restart(output)
    chance.importing, failure = True, None
    try:
        exec(_code[index], _namespace)
    except BaseException as error:
        _reserve.clear()
        failure = describe(error)
    chance.importing = False
    return [failure, console.console.text, state.changed(before, state.reachable(_namespace, watched))]


def names() -> dict[str, list[str] | None]:
    """What the file defines: a class with its attributes' names, a function with none, data with None."""
    found: dict[str, list[str] | None] = dict.fromkeys(_namespace)
    for name, value in _namespace.items():
        if callable(value):
            found[name] = list(vars(value)) if isinstance(value, type) else []
    return found


def remember() -> bool:
    """Note the module's state. Returns whether chance has already had a hand in it."""
    _remembered[:] = state.reachable(_namespace)
    return chance.drew_on_import()


def changed() -> bool:
    return state.changed(_remembered, state.reachable(_namespace))


def prepare(payload: bytes, seed: int, options: dict[str, Any]) -> None:
    global _call
    _call = _Call(payload, seed, options)


def run(payload: bytes, seed: int, options: dict[str, Any]) -> list[Any]:
    prepare(payload, seed, options)
    _call.ready()
    _call.run()
    return _call.reply()


def evaluate(snippet: str, seed: int, options: dict[str, Any]) -> list[Any]:
    """Run Python as a console would: the value is that of a last expression, with its `repr` beside it."""

    def snippet_value() -> Any:
        tree = ast.parse(snippet)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "<input>", "exec"), _namespace)
        if not isinstance(last, ast.Expr):
            return None
        _namespace["_changed"] = None
        match last.value:
            case ast.Call(func=ast.Name(name), args=[first, *_] as arguments) if name in options["in_place"]:
                arguments[0] = ast.NamedExpr(ast.Name("_changed", ast.Store()), first)
        value = eval(compile(ast.fix_missing_locations(ast.Expression(last.value)), "<input>", "eval"), _namespace)
        value = _namespace["_changed"] if value is None else list(value) if isinstance(value, Iterator) else value
        stock.observed["repr"] = repr(value)[:4000]
        return value

    _namespace["<input>"] = snippet_value
    return run(pickle.dumps(("<input>", None, False, ())), seed, options)


OPERATIONS: dict[str, Callable[..., Any]] = {
    "parse": parsing.parse,
    "watch": watching.install,
    "walk": walking.install,
    "load": load,
    "execute": execute,
    "names": names,
    "remember": remember,
    "changed": changed,
    "run": run,
    "evaluate": evaluate,
    "prepare": prepare,
    "ready": lambda: _call.ready(),
    "call": lambda: _call.run(),
    "reply": lambda: _call.reply(),
}


def handle(request: str) -> str:
    operation, arguments = wire.from_judge(request)
    reply = OPERATIONS[operation](*arguments)
    try:
        return wire.to_judge(reply)
    except (wire.TooLarge, MemoryError):
        return wire.to_judge([None, ("TooLarge", "", []), "", 0, None, {}])


def install(ask_judge: Callable[[str], str]) -> None:
    """Turn this interpreter into a guest. There is no way back."""
    stock.ask_judge = ask_judge
    for part in (laptop, chance, console):
        part.install()
    gc.collect()
    gc.freeze()
