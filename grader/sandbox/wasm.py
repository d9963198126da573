"""CPython in WebAssembly. The guest has no file, socket or process, and its fuel is counted from outside."""

import atexit
import threading
from collections.abc import Callable
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, TypeVar

import wasmtime
from wasmtime.component import Component, Linker

from grader.errors import SandboxError
from grader.sandbox import compiled
from grader.sandbox.runtime import LIBRARIES, QUESTION_STEPS, Stopped

MEMORY = 96 << 20  # the interpreter's own 30 MB or so included

T = TypeVar("T")

# All of the system that the guest may call. Any other call traps.
_SYSTEM: dict[str, dict[str, Callable[..., Any]]] = {
    "wasi:random/random": {"get-random-bytes": lambda length: bytes(min(length, 4096))},
    "wasi:clocks/monotonic-clock": {"now": lambda: 0},
    "wasi:clocks/wall-clock": {"now": lambda: SimpleNamespace(seconds=0, nanoseconds=0)},
    "wasi:filesystem/preopens": {"get-directories": list},
    "wasi:cli/environment": {"get-environment": list, "get-arguments": list},
}

_turn = threading.Lock()  # wasmtime-py keeps a callback's exception in a global, so guests take turns
_current = threading.local()


def on_deep_stack(work: Callable[[], T]) -> T:
    """Do `work` on a thread whose stack is larger than the guest's. Instances exist only there."""
    if hasattr(_current, "instance"):
        return work()
    results: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        _current.instance = None
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    with _turn:
        usual = threading.stack_size(compiled.THREAD_STACK)
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        threading.stack_size(usual)
        thread.join()
    if errors:
        raise errors[0]
    return results[0]


class WasmRuntime:
    libraries = LIBRARIES["wasm"]
    repeatable = True

    def __init__(self) -> None:
        self.build = compiled.build_name()
        self.engine = compiled.new_engine()
        self.component = compiled.load(self.engine, self.build)
        self.linker = _link(self.engine, self.component)
        for part in (self.engine, self.component, self.linker):
            atexit.register(part.close)  # later, wasmtime-py's own functions are gone

    def start(self) -> "WasmInstance":
        if not hasattr(_current, "instance"):
            raise SandboxError("A guest must run inside on_deep_stack.")
        return WasmInstance(self)


@cache
def runtime() -> WasmRuntime:
    return WasmRuntime()


class WasmInstance:
    def __init__(self, runtime: WasmRuntime) -> None:
        self.store = wasmtime.Store(runtime.engine)
        self.store.set_limits(memory_size=MEMORY)
        self.store.set_fuel(10**9)
        _current.instance = self
        handle = runtime.linker.instantiate(self.store, runtime.component).get_func(self.store, "handle")
        assert handle
        self.handle = handle

    def request(self, message: str, budget: int, answer: Callable[[str], str]) -> tuple[str, int]:
        _current.instance, self.answer = self, answer
        self.store.set_fuel(budget)
        try:
            reply = self.handle(self.store, message)
        except wasmtime.WasmtimeError as trap:
            if self.store.get_fuel() == 0:
                raise Stopped("steps") from None
            raise Stopped("system" if "unknown import" in str(trap) else "crash") from None
        return reply, budget - self.store.get_fuel()

    def close(self) -> None:
        self.store.close()


def _serve(function: Callable[..., Any], _: object, *arguments: Any) -> Any:
    store = _current.instance.store
    store.set_fuel(max(0, store.get_fuel() - QUESTION_STEPS))
    return function(*arguments)


def _link(engine: wasmtime.Engine, component: Component) -> Linker:
    linker = Linker(engine)
    with linker.root() as root:
        root.add_func("ask", partial(_serve, lambda question: _current.instance.answer(question)))
        for name in component.type.imports(engine):
            if functions := _SYSTEM.get(name.partition("@")[0]):
                with root.add_instance(name) as interface:
                    for member, function in functions.items():
                        interface.add_func(member, partial(_serve, function))
    linker.define_unknown_imports_as_traps(component)
    return linker
