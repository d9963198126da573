"""Splits the student's file into top-level statements, each compiled alone so that it can fail alone.

None of the student's code runs here, so the judge can rely on the result.
"""

import __future__

import ast
import marshal
import re
from collections.abc import Iterator
from typing import Any

from grader.sandbox.guest import CELL, FILENAME

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_REFLECTION = {"globals", "vars", "locals", "exec", "eval", "setattr"}


def parse(source: str, wanted: list[str]) -> dict[str, Any]:
    """The statements, their code, and the syntax errors met. In a notebook a broken cell is left out."""
    body: list[ast.stmt] = []
    errors = []
    line = 0
    cells = re.split(f"(?m)^(?={CELL} )", source) if source.startswith(CELL) else [source]
    for cell in cells:
        try:
            tree = ast.parse("\n" * line + cell, FILENAME)
            compile(tree, FILENAME, "exec", dont_inherit=True)
            body += _one_import_each(tree.body)
        except SyntaxError as error:
            errors.append((type(error).__name__, error.msg, error.lineno or line + 1))
        except (MemoryError, RecursionError, ValueError):
            errors.append(("SyntaxError", "the code is nested too deeply", line + 1))
        line += cell.count("\n")
    lazy = any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in body)
    flags = __future__.annotations.compiler_flag if lazy else 0
    code = [compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True) for node in body]
    roles = _roles(body, wanted)
    return {
        "errors": errors,
        "code": marshal.dumps(code),
        "statements": [(node.lineno, role, sorted(_bound(node))) for node, role in zip(body, roles, strict=True)],
    }


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node


def _bound(node: ast.AST) -> set[str]:
    """The global names that running a top-level statement may bind."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.alias():
            return {node.asname or node.name.partition(".")[0]}
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return {node.id}
        case ast.comprehension():
            return set()
    return set().union(*map(_bound, ast.iter_child_nodes(node)))


def _free(node: ast.AST) -> set[str]:
    """The names that a statement reads or writes, without the locals of its functions."""
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.Global):
        return set(node.names)
    names: set[str] = set().union(*map(_free, ast.iter_child_nodes(node)))
    if isinstance(node, ast.FunctionDef):
        declared = {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}
        parameters = {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}
        local = parameters.union(*map(_bound, node.body)) - declared
        return (names - local).union(*map(_free, [node.args, *node.decorator_list]))
    return names


def _roles(body: list[ast.stmt], wanted: list[str]) -> list[str]:
    """Each statement is a "definition", a "demo" or "setup".

    A demo prints or calls the file's functions, and can change nothing that the wanted functions use. In
    doubt a statement is setup.
    """
    roles = ["definition" if isinstance(node, _DEFINITIONS) else "setup" for node in body]
    plain = (node for node, role in zip(body, roles, strict=True) if role == "setup")
    if all(_is_inert(node) for node in plain):
        return roles
    facts = [(node, _bound(node), _free(node)) for node in body]

    def closure(names: set[str], through: tuple[type, ...]) -> set[str]:
        while (
            more := {n for node, bound, free in facts if isinstance(node, through) and bound & names for n in free}
            - names
        ):
            names = names | more
        return names

    live = closure(set(wanted), (ast.stmt,))
    defined = {name for node, bound, _ in facts if isinstance(node, _DEFINITIONS) for name in bound}
    assigned = {name for node, bound, _ in facts if not isinstance(node, _DEFINITIONS) for name in bound}
    assigned |= {
        name for node in body for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names
    }
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    if live & _REFLECTION:
        return roles
    while True:  # what is kept for the live names' sake makes its own names live
        for index, (node, bound, free) in enumerate(facts):
            if roles[index] != "definition":
                reach = closure(free, _DEFINITIONS)
                helpers = [other for other, names, _ in facts if names & (reach - live) & defined]
                shows = reach & (functions | {"print", "input"})
                touches = (bound & live) or (reach & live & assigned) or (reach & _REFLECTION)
                harmless = not touches and not any(_alters(part, live & functions) for part in (node, *helpers))
                roles[index] = "demo" if shows and harmless else "setup"
        kept = (
            free for (node, _, free), role in zip(facts, roles, strict=True) if role == "setup" and not _is_inert(node)
        )
        needed = closure(live.union(*kept), (ast.stmt,))
        if needed == live:
            return roles
        live = needed


def _is_inert(node: ast.stmt) -> bool:
    """A docstring or the `__main__` guard."""
    match node:
        case (
            ast.Expr(value=ast.Constant())
            | ast.If(test=ast.Compare(left=ast.Name("__name__"), ops=[ast.Eq()]), orelse=[])
        ):
            return True
    return False


def _alters(node: ast.AST, functions: set[str]) -> bool:
    """Whether it assigns to an attribute, or reaches into one of the functions or classes."""
    return any(
        isinstance(inner, ast.Attribute)
        and (not isinstance(inner.ctx, ast.Load) or getattr(inner.value, "id", None) in functions)
        for inner in ast.walk(node)
    )
