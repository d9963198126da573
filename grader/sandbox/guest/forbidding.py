"""Puts watchers in place of what the rules name. The originals are then out of reach, so no route to them is unseen."""

import ast
import builtins
import sys
from collections.abc import Iterator
from opcode import opmap
from sys import addaudithook
from types import BuiltinFunctionType, CodeType, FunctionType, MethodDescriptorType, MethodType, ModuleType, NoneType
from typing import Any

from grader.sandbox.guest import patching, sealing, solution
from grader.sandbox.guest.protocol import Rule
from grader.sandbox.guest.watching import Watcher

# Other ways to write the same call.
_SPELLINGS = {
    "pow": "int.__pow__ int.__rpow__ operator.pow "
    "decimal.Decimal.__pow__ decimal.Decimal.__rpow__ decimal.Context.power",
    "divmod": "int.__divmod__ int.__rdivmod__",
    "abs": "int.__abs__ float.__abs__ operator.abs",
    "reversed": "list.__reversed__",
}
_RELATIVES = {"str": ("bytes", "bytearray"), "numpy": ("numpy.ndarray",)}  # whose methods of the same name count too
_SYNTAX = {"set": (ast.Set, ast.SetComp), "dict": (ast.Dict, ast.DictComp), "numpy.matmul": (ast.MatMult,)}
_INSTRUCTIONS = {"set": opmap["BUILD_SET"], "dict": opmap["BUILD_MAP"]}  # of the same, in code that `eval` runs
_MARK = "<forbidden>"  # a method of None, which the student's code can neither spell nor replace

_BASIC_HOMES = {"builtins", "collections", "functools", "itertools", "operator"}
_NOT_BASIC = {"sorted", "sort", "sum", "min", "max", "pow", "find", "rfind", "index", "count", "most_common"}
_METHODS = (FunctionType, MethodDescriptorType)

_watchers: dict[int, Watcher] = {}  # by the id of the function that each has put in place
_by_syntax: dict[str, Watcher] = {}


def install(rules: list[Rule]) -> list[str]:
    """Call it before the student's file runs. Returns the names that cannot be watched."""
    if not rules:
        return []
    if any("list.sort" in rule.names for rule in rules):
        _detach_sorted()
    unwatched = []
    for rule in rules:
        for name in rule.names:
            if not _forbid(name, rule):
                unwatched.append(name)
            for spelling in _other_spellings(name):
                _forbid(spelling, rule)
    _give_stand_ins_for_built_in_types(rules)
    _watch_syntax(rules)
    patching.forget_lookups()
    return unwatched


def _other_spellings(name: str) -> list[str]:
    owner, _, member = name.rpartition(".")
    return [*_SPELLINGS.get(name, "").split(), *(f"{other}.{member}" for other in _RELATIVES.get(owner, ()))]


def _forbid(name: str, rule: Rule) -> bool:
    """Whether every call of it will be seen."""
    head, *path = name.split(".")
    if head not in vars(builtins) and head not in sys.modules:
        return True  # nobody can import it
    owner, members = (builtins, [head, *path]) if head in vars(builtins) else (sys.modules[head], path)
    try:
        for member in members[:-1]:
            owner = getattr(owner, member)
        target = getattr(owner, members[-1]) if members else owner
    except AttributeError:
        return False
    if isinstance(target, ModuleType):
        return any([_watch(module, member, f"{name}.{member}", rule) for module, member in _contents(target)])  # noqa: C419
    is_operator = members[-1].startswith("__") and isinstance(owner, type) and patching.is_immutable(owner)
    return _watch(owner, members[-1], name, rule) and not is_operator


def _contents(module: ModuleType) -> Iterator[tuple[ModuleType, str]]:
    """Its public names, and those of its half that is written in C."""
    for half in filter(None, (module, sys.modules.get(f"_{module.__name__}"))):
        own = [name for name, value in vars(half).items() if not name.startswith("_") and _belongs(value, module)]
        for name in vars(half).get("__all__") or own:
            if name in vars(half):
                yield half, name


def _belongs(value: Any, module: ModuleType) -> bool:
    """Whether it is not merely imported there."""
    home = _watchers[id(value)].label if id(value) in _watchers else getattr(value, "__module__", None)
    return not home or home.partition(".")[0].lstrip("_") == module.__name__.partition(".")[0]


def _watch(owner: Any, member: str, label: str, rule: Rule) -> bool:
    target = getattr(owner, member)
    if not callable(target) or (isinstance(target, type) and issubclass(target, BaseException)):
        return False
    if isinstance(target, type) and id(target) not in _watchers:
        return _watch_class(owner, member, label, rule)
    if id(target) in _watchers:
        _watchers[id(target)].rules.append(rule)
        return True
    watcher = _watcher(target, member, label, rule)
    substitute = watcher.wrap(target)
    if isinstance(target, BuiltinFunctionType | patching.BuiltIn):
        substitute = patching.BuiltIn(substitute, target.__module__, target.__name__)
    _watchers[id(substitute)] = watcher
    if isinstance(owner, type):
        is_method = not isinstance(vars(owner).get(member), staticmethod) and not hasattr(target, "__self__")
        patching.set_member(owner, member, substitute if is_method else staticmethod(substitute))
        return True
    for method in ("reduce", "accumulate", "outer") if type(target).__name__ == "ufunc" else ():
        setattr(substitute, method, watcher.wrap(getattr(target, method)))
    patching.replace(target, substitute)
    setattr(owner, member, substitute)
    if isinstance(target, MethodType):  # as `random.shuffle` is, so that other generators have it too
        _watch(type(target.__self__), member, label, rule)
    return True


def _watcher(target: Any, member: str, label: str, rule: Rule) -> Watcher:
    head = label.partition(".")[0]
    basic = (head in _BASIC_HOMES or head in vars(builtins)) and member not in _NOT_BASIC
    aliases = {member, *(name for _, name in patching.places_of(target))}
    return Watcher(label, aliases, basic or head == "numpy", int(label == "decimal.Context.power"), [rule])


def _watch_class(owner: Any, member: str, label: str, rule: Rule) -> bool:
    """Its methods, and making one. Of a type that arguments have, such as `str`, only making one is watched."""
    target = getattr(owner, member)
    in_python = any(isinstance(vars(target).get(name), FunctionType | staticmethod) for name in ("__init__", "__new__"))
    if label.startswith("numpy.") and not in_python:
        return False  # numpy itself needs its types as they are
    if owner is not builtins or target in (set, frozenset):
        for name, method in list(vars(target).items()):
            if isinstance(method, _METHODS) and (name == "__init__" or not name.startswith("_")):
                _watch(target, name, label if name == "__init__" else f"{label}.{name}", rule)
    if owner is not builtins and not in_python:
        stand_in = _stand_in(target, member, label, rule)
        setattr(owner, member, stand_in)  # and not in other modules, whose iterators may call it later
    return True


def _stand_in(original: type, member: str, label: str, rule: Rule) -> type:
    watcher = _watcher(original, member, label, rule)
    stand_in = watcher.stand_in(original)
    _watchers[id(stand_in)] = watcher
    return stand_in


def _give_stand_ins_for_built_in_types(rules: list[Rule]) -> None:
    """To the student's code alone, since the library relies on the identity of `set` and its like."""
    own = ModuleType("builtins")
    for rule in rules:
        for name in rule.names:
            if name in vars(own):
                _watchers[id(vars(own)[name])].rules.append(rule)
            elif isinstance(original := vars(builtins).get(name), type):
                vars(own)[name] = _stand_in(original, name, name, rule)
    if any(isinstance(value, type) for value in vars(own).values()):
        vars(own).update(vars(builtins) | vars(own))
        sys.modules["builtins"], solution.namespace["__builtins__"] = own, vars(own)


def _detach_sorted() -> None:
    """`sorted` looks up the method `sort`, which would make each call of it a call of `list.sort` as well."""
    sort = list.sort

    def detached(items: Any, /, **options: Any) -> list[Any]:
        result = list(items)
        sort(result, **options)
        return result

    patching.replace(builtins.sorted, patching.BuiltIn(detached, "builtins", "sorted"))


def _watch_syntax(rules: list[Rule]) -> None:
    for rule in rules:
        for name in _SYNTAX.keys() & rule.names:
            _by_syntax.setdefault(name, Watcher(name, set(), basic=True)).rules.append(rule)
    if _by_syntax:
        patching.set_member(NoneType, _MARK, staticmethod(_note_syntax))
        addaudithook(_note_evaluated)


def _note_syntax(name: str, value: Any) -> Any:
    if watcher := _by_syntax.get(name):
        watcher.note(watcher.rules, [value])
    return value


def _note_evaluated(event: str, details: tuple[Any, ...]) -> None:
    if event == "exec" and isinstance(details[0], CodeType) and not sealing.is_library(sealing.visible_frame()):
        for name, instruction in _INSTRUCTIONS.items():
            if any(instruction in code.co_code[::2] for code in sealing.nested(details[0])):
                _note_syntax(name, None)


def mark_syntax(tree: ast.Module, forbidden: list[str]) -> ast.Module:
    """Make the displays, comprehensions and operators that stand for forbidden names report themselves."""
    names = {kind: name for name in _SYNTAX.keys() & forbidden for kind in _SYNTAX[name]}

    class Marker(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            match node:  # `letter in {"a", "e"}` makes no set that the code could use
                case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Set(items)]) if all(
                    isinstance(item, ast.Constant) for item in items
                ):
                    node.left = self.visit(node.left)  # type: ignore[assignment]
                    return node
            self.generic_visit(node)
            if isinstance(node, ast.expr) and (name := names.get(type(getattr(node, "op", node)))):
                mark = ast.Call(ast.Attribute(ast.Constant(None), _MARK, ast.Load()), [ast.Constant(name), node], [])
                return ast.fix_missing_locations(ast.copy_location(mark, node))
            return node

    if names:
        Marker().visit(tree)
    return tree
