"""Arguments that are built beside the student's code: the ends of black boxes, and an exercise's guest code."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from opcode import opmap
from sys import _getframe
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, MethodWrapperType, ModuleType
from typing import Any

from grader.sandbox.guest import opaque, sealing
from grader.sandbox.guest.wire import from_judge, to_judge

BAD_CALL = "the black box cannot be called with these arguments"
_FILENAME = "<exercise>"
_STORE = opmap["STORE_ATTR"]
_FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType, MethodWrapperType, partial)

ask_judge: Callable[[str], str] = str  # replaced by the runtime's own way to reach the judge
public: list[str] | None = None  # the attributes of counted objects that are not hidden, or None for all
_namespaces: dict[str, dict[str, Any]] = {}  # of guest code, by its source
_KEY = object()  # opens private attributes

count = opaque.count


def publish() -> None:
    """Reports show guest code that imports `count` from here. A student who runs it gets one that does nothing."""
    sys.modules[__name__] = public_face = ModuleType(__name__)
    vars(public_face)["count"] = lambda name: None


def _black_box(function: Callable[..., Any]) -> Callable[..., Any]:
    """All functions among the arguments look like this one, whether they run here or in the judge."""

    def black_box(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next and error.args != (BAD_CALL,):
                raise
        raise TypeError(BAD_CALL)  # Python's own message would name the function

    return black_box


def box(number: int) -> Callable[..., Any]:
    """Passes each call to the judge, which may answer several calls ahead."""
    answers: list[Any] = []  # the next one last

    def ask(*arguments: Any, **keywords: Any) -> Any:
        if not answers:
            reply = from_judge(ask_judge(to_judge([number, keywords or None, *arguments])))
            if isinstance(reply, str):
                raise TypeError(reply)
            answers.extend(reversed(reply))
        return answers.pop()

    return _black_box(ask)


def stream(number: int) -> Iterator[Any]:
    more = box(number)
    while chunk := more():
        yield from chunk


def make(source: str, name: str, arguments: tuple[Any, ...]) -> Any:
    maker = define(source, name)
    value = sealing.run_unsealed(_namespaces[source], maker, *arguments)
    if type(value).__module__ == "exercise" and "<locals>" in type(value).__qualname__:
        _hide_counted_data(type(value), value)
    return _black_box(value) if type(value) in _FUNCTIONS and not getattr(value, "__dict__", None) else value


def define(source: str, name: str) -> Any:
    """A function or class from an exercise's own guest code."""
    if source not in _namespaces:
        namespace = sealing.guest_namespace()
        sealing.run_unsealed(namespace, exec, compile(source, _FILENAME, "exec"), namespace)
        for value in namespace.values():
            if isinstance(value, type) and value.__module__ == "exercise":
                _hide_counted_data(value)
        _namespaces[source] = namespace
    return _namespaces[source][name]


def _hide_counted_data(owner: type, *instances: Any) -> None:
    """A class that counts the uses of its data would be pointless if its attributes could be read directly."""
    members = (member for base in owner.__mro__ if base.__module__ == "exercise" for member in vars(base).values())
    methods = [sealing.code_of(member) for member in members if type(member) is FunctionType]
    counted = {name for code in methods if "count" in code.co_names for name in code.co_names}
    for name in counted & {name for code in methods for name in _stored_attributes(code)}:
        if not hasattr(owner, name):
            setattr(owner, name, _private(name))
            for instance in instances:
                if name in vars(instance):
                    setattr(instance, name, vars(instance)[name])


def _stored_attributes(code: CodeType) -> list[str]:
    """Not through `dis`, which the student's code can change."""
    instructions = zip(code.co_code[::2], code.co_code[1::2], strict=True)
    return [code.co_names[argument] for operation, argument in instructions if operation == _STORE]


def _holder(value: Any) -> Any:
    return lambda key: value if key is _KEY else None


def _private(name: str) -> property:
    """The object keeps the value in a sealed closure, so a copy of the object has it too."""

    def read(owner: Any) -> Any:
        reader = _getframe(1)
        from_exercise = sealing.is_sealed(reader) and reader.f_code.co_filename == _FILENAME
        holder = vars(owner).get(name)
        ours = type(holder) is FunctionType and sealing.code_of(holder) is sealing.code_of(_holder(None))
        if ours and (from_exercise or public is None or name in public):
            return holder(_KEY)
        raise AttributeError(f"{name!r} is private to the grader's {type(owner).__name__}")

    def write(owner: Any, value: Any) -> None:
        vars(owner)[name] = _holder(value)

    return property(read, write)
