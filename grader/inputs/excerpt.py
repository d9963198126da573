"""Cuts functions out of their modules, with all that they use, as one file that runs in the sandbox."""

import ast
import importlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from grader.errors import ExerciseError
from grader.sandbox.guest.names import bound_by, is_main_guard, used_by


def cut(objects: Iterable[Any], *, annotated: bool = True) -> str:
    """Without annotations, a function that merely names the model in its signature does not bring it along."""
    names = []
    for thing in objects:
        if not hasattr(sys.modules.get(thing.__module__), thing.__qualname__):
            raise ExerciseError(f"{thing.__qualname__} runs in the sandbox, so define it at a module's top level.")
        names.append((thing.__module__, thing.__name__))
    return cut_names(names, annotated=annotated)


def cut_names(names: Iterable[tuple[str, str]], *, annotated: bool = True) -> str:
    """The same for any global names, constants included, each given as (module, name)."""
    excerpt = _Excerpt(annotated)
    for module, name in names:
        importlib.import_module(module)
        excerpt.take(module, name)
    imports = "\n".join(sorted(excerpt.imports, key=lambda line: (line.startswith("from"), line)))
    return "\n\n\n".join(filter(None, [imports, *excerpt.definitions])) + "\n"


def origin(objects: Iterable[Any], name: str) -> tuple[str, int]:
    """The file's name and the line where a definition in the cut of these objects was written."""
    excerpt = _Excerpt(annotated=True)
    for thing in objects:
        excerpt.take(thing.__module__, thing.__name__)
    module = excerpt.homes[name]
    return Path(sys.modules[module].__file__ or module).name, _top_level(module, True)[1][name][0].lineno


class _Excerpt:
    def __init__(self, annotated: bool) -> None:
        self.annotated = annotated
        self.imports: set[str] = set()
        self.definitions: list[str] = []
        self.taken: set[ast.stmt] = set()
        self.homes: dict[str, str] = {}

    def take(self, module: str, name: str) -> None:
        lines, statements = _top_level(module, self.annotated)
        for node in statements.get(name, []):
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._import(module, name, node)
            elif self.homes.setdefault(name, module) != module:
                raise ExerciseError(f"Two modules define {name}, and the sandbox needs both in one file: rename one.")
            elif node not in self.taken:
                self.taken.add(node)
                for used in used_by(node):
                    self.take(module, used)
                first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
                text = "\n".join(lines[first - 1 : node.end_lineno])
                self.definitions.append(text if self.annotated else ast.unparse(node))

    def _import(self, module: str, name: str, node: ast.Import | ast.ImportFrom) -> None:
        alias = next(alias for alias in node.names if bound_by(alias) == [name])
        origin = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else alias.name
        package = origin.partition(".")[0]
        if package in (*sys.stdlib_module_names, "numpy") or origin.startswith("grader.sandbox.guest."):
            prefix = f"from {origin} " if isinstance(node, ast.ImportFrom) else ""
            self.imports.add(f"{prefix}import {ast.unparse(alias)}")
            return
        home = importlib.import_module(origin, sys.modules[module].__package__).__name__
        if isinstance(node, ast.Import) or alias.asname or name not in _top_level(home, self.annotated)[1]:
            where = f"{Path(sys.modules[module].__file__ or module).name}, line {node.lineno}"
            raise ExerciseError(f"{where}: code that runs in the sandbox must use `from module import name` here.")
        self.take(home, name)


@cache
def _top_level(module: str, annotated: bool) -> tuple[list[str], dict[str, list[ast.stmt]]]:
    """The module's lines, and for each global name the statements that bind or fill it."""
    path = getattr(sys.modules[module], "__file__", None)
    source = Path(path).read_text("utf-8-sig") if path else ""
    tree = ast.parse(source)
    for inner in () if annotated else ast.walk(tree):
        if isinstance(inner, ast.FunctionDef):
            inner.returns = None
        elif isinstance(inner, ast.arg):
            inner.annotation = None
    statements: dict[str, list[ast.stmt]] = {}
    for node in tree.body:
        for name in dict.fromkeys(_defined(node)):
            statements.setdefault(name, []).append(node)
    return source.split("\n"), statements


def _defined(node: ast.stmt) -> list[str]:
    return [] if is_main_guard(node) else bound_by(node) + _filled(node)


def _filled(node: ast.AST) -> list[str]:
    """The names of the containers that it changes, as `table[key] = value` and `table.append(value)` do."""
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return []
        case ast.Subscript(value=ast.Name(name), ctx=ast.Store()):
            return [name]
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(name)))):
            return [name]
    return [name for child in ast.iter_child_nodes(node) for name in _filled(child)]


@cache
def guest_source(thing: Any) -> str:
    """An exercise's own guest code, which a student may see."""
    return cut([thing], annotated=False)
