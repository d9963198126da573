"""Puts the grader's own code, and an exercise's guest code, out of the reach of the student's.

Both run in one interpreter. What stays private is whatever lives in a sealed namespace, in the closure of a function
of one, or in its frames. Each way to those is closed here: imports, attributes, `gc`, tracing, and `eval`.
The student can still change the library's Python code and its classes, so sealed code hands them nothing private.
"""

import _imp
import builtins
import gc
import sys
from collections.abc import Callable, Iterator
from sys import _getframe
from types import CodeType, FrameType, FunctionType, MappingProxyType, ModuleType
from typing import Any, NoReturn

from grader.sandbox.guest import patching

_OUR_PACKAGES = {"grader", "exercise", "component", "wit_world", "componentize_py_runtime", "componentize_py_types"}
_SHARED_MODULES = {"sys", "builtins", "random", "secrets"}  # which the guest changes for the student, call by call
_DISABLED = {
    "sys": "settrace setprofile _settraceallthreads _setprofileallthreads addaudithook",
    "gc": "set_debug",
    "tracemalloc": "start stop clear_traces reset_peak",
}
_EMPTY = {"sys": "_current_frames _current_exceptions", "gc": "get_objects get_referents get_referrers"}

_modules: dict[str, ModuleType] = {}  # ours, which no import finds
_copies: dict[str, ModuleType] = {}  # of the others, as they were before the student's code ran
_original_builtins: dict[str, Any] = {}
_namespaces: dict[int, dict[str, Any]] = {}  # the sealed ones, by id
_guests: dict[int, dict[str, Any]] = {}  # an exercise's, whether sealed just now or not
_library_code: dict[int, CodeType] = {}

_function_globals = vars(FunctionType)["__globals__"].__get__
_frame_globals = vars(FrameType)["f_globals"].__get__
caller_of: Callable[[FrameType], FrameType] = vars(FrameType)["f_back"].__get__  # sealed or not
code_of: Callable[[FunctionType], CodeType] = vars(FunctionType)["__code__"].__get__
_idle = eval("(None for _ in ())", {})
_OUTERMOST: FrameType = _idle.gi_frame  # seems to be the caller of the student's code


def guest_namespace() -> dict[str, Any]:
    """For an exercise's code. Its `__builtins__` hold nothing private, since Python hands those on to new functions."""
    essentials = {"__import__": _import, "__build_class__": _original_builtins["__build_class__"]}
    namespace = _original_builtins | {"__name__": "exercise", "__builtins__": vars(builtins) | essentials}
    _guests[id(namespace)] = namespace
    return namespace


def run_unsealed(namespace: dict[str, Any], function: Callable[..., Any], *arguments: Any) -> Any:
    """Make a call, and seal the namespace only after it: `dataclass` and its like inspect functions."""
    _namespaces.pop(id(namespace), None)
    try:
        return function(*arguments)
    finally:
        _namespaces[id(namespace)] = namespace


def library(name: str) -> Any:
    """A module in which the student's code cannot have replaced anything, or None."""
    return (_modules.get(name) or _copies.get(name)) if _modules else sys.modules.get(name)


def is_sealed(frame: FrameType) -> bool:
    return id(_frame_globals(frame)) in _namespaces


def is_library(frame: FrameType) -> bool:
    """Whether it runs code that was there before the student's. A file name would be easy to forge."""
    return id(frame.f_code) in _library_code and not is_sealed(frame)


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from nested(constant)


def install() -> None:
    """Call it last, when all else is in place."""
    _original_builtins.update(vars(builtins))
    _modules.update({name: module for name, module in sys.modules.items() if _is_ours(name)})
    _copies.update({name: _copy(module) for name, module in sys.modules.items() if module and not _is_ours(name)})
    for module in _modules.values():
        _seal(vars(module))
    for function in gc.get_objects():
        if type(function) is FunctionType:
            _library_code.update({id(code): code for code in nested(function.__code__)})
    patching.index([vars(module) for name, module in sys.modules.items() if module and not _is_ours(name)])
    _disable_inspection()
    _replace_frame_readers()
    _guard_attributes()
    _guard_classes()
    patching.forget_lookups()


def hide_modules() -> None:
    for name in _modules:
        sys.modules.pop(name, None)
    main = vars(sys.modules["__main__"])
    for name in [name for name, value in main.items() if type(value) is ModuleType and _is_ours(value.__name__)]:
        del main[name]


def _is_ours(module: Any) -> bool:
    return type(module) is str and module.partition(".")[0] in _OUR_PACKAGES


def _seal(namespace: dict[str, Any]) -> None:
    """Give it the built-ins and the modules as they are now, whatever the student's code does to them later."""
    for name, value in list(namespace.items()):
        if type(value) is ModuleType:
            namespace[name] = _for_sealed_code(value)
    namespace.update(_original_builtins | namespace)
    _namespaces[id(namespace)] = namespace


def _for_sealed_code(module: ModuleType) -> ModuleType:
    return module if module.__name__ in _SHARED_MODULES else _copies.get(module.__name__, module)


def _copy(module: ModuleType) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module))
    return copy


def _import(name: str, importer: Any = None, _: Any = None, *details: Any) -> Any:
    """An exercise's code finds our modules, and the copies of the others."""
    if id(importer) not in _guests:
        return __import__(name, None, None, *details)
    return _modules.get(name) or _for_sealed_code(__import__(name, None, None, *details))


def _disable_inspection() -> None:
    """These do nothing instead of raising, so that a demo that profiles itself still runs."""

    def no_new_copy(spec: Any) -> NoReturn:  # a second copy of a built-in module would have the original functions
        raise ModuleNotFoundError(f"No module named {spec.name!r}", name=spec.name)

    for table, nothing in ((_DISABLED, None), (_EMPTY, ())):
        for module, names in table.items():
            for function in filter(None, map(vars(sys.modules[module]).get, names.split())):
                patching.replace(function, _giving(nothing))
    if monitoring := getattr(sys, "monitoring", None):
        monitoring.register_callback = _giving(None)
    for function in (_imp.create_builtin, _imp.exec_builtin, getattr(_imp, "create_dynamic", None)):
        patching.replace(function, no_new_copy)


def _giving(value: Any) -> Callable[..., Any]:
    return lambda *_, **__: value


def _visible_caller(frame: FrameType) -> FrameType | None:
    if frame is _OUTERMOST or not (caller := caller_of(frame)):
        return None
    while caller and is_sealed(caller):
        caller = caller_of(caller)
    return caller or _OUTERMOST


def visible_frame(depth: int = 0, /) -> FrameType:
    """As `sys._getframe`, without the sealed frames."""
    frame: FrameType | None = _getframe()
    for _ in range(max(0, depth) + 1):
        frame = frame and _visible_caller(frame)
    if not frame:
        raise ValueError("call stack is not deep enough")
    return frame


def _replace_frame_readers() -> None:
    """`eval` and its like use their caller's variables, and sealed code calls whatever it is given as a `key`."""

    def running(run: Callable[..., Any]) -> Callable[..., Any]:
        def run_as_caller(source: Any, /, globals: Any = None, locals: Any = None, **options: Any) -> Any:
            caller = visible_frame()
            if globals is None:
                globals, locals = caller.f_globals, _caller_locals() if locals is None else locals
            dict.setdefault(globals, "__builtins__", caller.f_builtins)
            return run(source, globals, locals, **options)

        return run_as_caller

    substitutes: dict[Any, Callable[..., Any]] = {
        _getframe: visible_frame,
        eval: running(eval),
        exec: running(exec),
        globals: lambda: visible_frame().f_globals,
        locals: lambda: _caller_locals(),
        vars: lambda *subject: vars(*subject) if subject else _caller_locals(),
        dir: lambda *subject: _names_of(*subject) if subject else sorted(_caller_locals()),
    }
    for original, substitute in substitutes.items():
        patching.replace(original, patching.BuiltIn(substitute, original.__module__, original.__name__))


def _names_of(subject: Any) -> list[str]:
    """`dir` sorts whatever `__dir__` gives it, which must not be a way round a rule against `sorted`."""
    method = type(subject).__dir__
    return list(vars(builtins)["sorted"](method(subject))) if type(method) is FunctionType else dir(subject)


def _caller_locals() -> dict[str, Any]:
    variables = visible_frame().f_locals
    return variables if isinstance(variables, dict) else dict(variables)


def _guard_attributes() -> None:
    blank = (lambda *arguments, **keywords: None).__code__
    of_functions: dict[str, Callable[[], Any]] = {
        "__globals__": dict,
        "__builtins__": dict,
        "__annotations__": dict,
        "__code__": _giving(blank),
        **dict.fromkeys(("__closure__", "__defaults__", "__kwdefaults__", "__annotate__"), _giving(None)),
    }
    for name in of_functions.keys() & vars(FunctionType).keys():
        _guard(FunctionType, name, _function_globals, of_functions[name])
    for name in ("f_globals", "f_locals", "f_builtins"):
        _guard(FrameType, name, _frame_globals, dict)
    patching.set_member(FrameType, "f_back", property(_visible_caller))
    # An error in a frame's own trace function would end all tracing, and with it the counting of frames.
    patching.set_member(FrameType, "f_trace", property(_giving(None), _giving(None), _giving(None)))


def _guard_classes() -> None:
    subclasses, module_of, members = type.__subclasses__, vars(type)["__module__"].__get__, vars(type)["__dict__"]

    def public_subclasses(base: type) -> list[type]:
        found: list[type] = subclasses(base)
        return [each for each in found if not _is_ours(module_of(each))]

    def safe_members(kind: type) -> Any:
        """A proxy hands its dict to whatever it is compared with, which could then replace a method of `dict`."""
        proxy = members.__get__(kind)
        return MappingProxyType(proxy.copy()) if patching.is_immutable(kind) else proxy

    patching.set_member(type, "__subclasses__", public_subclasses)
    patching.set_member(type, "__dict__", property(safe_members))


def _guard(owner: type, name: str, globals_of: Callable[[Any], Any], instead: Callable[[], Any]) -> None:
    """On a sealed function or frame, the attribute reads as `instead()`, and setting it does nothing."""
    real = vars(owner)[name]

    def read(subject: Any) -> Any:
        return instead() if id(globals_of(subject)) in _namespaces else real.__get__(subject)

    def write(subject: Any, value: Any) -> None:
        if id(globals_of(subject)) not in _namespaces:
            real.__set__(subject, value)

    patching.set_member(owner, name, property(read, write))
