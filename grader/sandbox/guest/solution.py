"""The student's module: running its top level, and looking at what that has left."""

import marshal
import sys
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox.guest import chance, console, space, state
from grader.sandbox.guest.frames import describe
from grader.sandbox.guest.protocol import Execute, Executed, Load, Names, Raised

_module = ModuleType("solution")
namespace = vars(_module)
_remembered: list[Any] = []


def load(request: Load) -> None:
    statements = list(map(marshal.loads, request.code))
    sys.modules["solution"] = _module
    namespace["__file__"] = "solution.py"
    sys.argv = ["solution.py"]
    chance.restart(request.seed)
    console.restart(0)

    def run_all() -> None:
        for code in statements:
            _run(code)

    if request.space:
        space.measure_top_level(run_all)
    else:
        run_all()
    if chance.library:
        chance.seedings += chance.library.adopt(state.reachable(namespace))


def execute(request: Execute) -> Executed:
    before = state.reachable(namespace, request.watched)
    console.restart(request.output)
    raised = _run(marshal.loads(request.code))
    return Executed(raised, console.text, state.changed(before, state.reachable(namespace, request.watched)))


def _run(code: CodeType) -> Raised | None:
    chance.importing = True
    try:
        if coroutine := eval(code, namespace):  # a notebook's top-level `await`, with nothing to wait for here
            for _ in coroutine.__await__():
                pass
    except BaseException as error:
        return describe(error)
    finally:
        chance.importing = False
    return None


def names() -> Names:
    found: Names = dict.fromkeys(namespace)
    for name, value in namespace.items():
        if callable(value):
            found[name] = list(vars(value)) if isinstance(value, type) else []
    return found


def remember() -> bool:
    _remembered[:] = state.reachable(namespace)
    return chance.drew_on_import()


def changed() -> bool:
    return state.changed(_remembered, state.reachable(namespace))
