"""The student's module: running its top level, and looking at what that has left."""

import marshal
import sys
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox.guest import chance, console, state
from grader.sandbox.guest.frames import describe
from grader.sandbox.guest.protocol import Execute, Executed, Load, Names

_module = ModuleType("solution")
namespace = vars(_module)
_code: list[CodeType] = []
_remembered: list[Any] = []


def load(request: Load) -> None:
    _code[:] = marshal.loads(request.code)
    sys.modules["solution"] = _module
    namespace["__file__"] = "solution.py"
    sys.argv = ["solution.py"]
    chance.restart(request.seed)
    for index in request.indexes:
        execute(Execute(index, 0, []))
    if chance.library:
        chance.seedings += chance.library.adopt(state.reachable(namespace))


def execute(request: Execute) -> Executed:
    before = state.reachable(namespace, request.watched)
    console.restart(request.output)
    chance.importing, raised = True, None
    try:
        exec(_code[request.number], namespace)
    except BaseException as error:
        raised = describe(error)
    chance.importing = False
    return Executed(raised, console.text, state.changed(before, state.reachable(namespace, request.watched)))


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
