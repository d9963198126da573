"""Tells a file's demos, which need not run again in each fresh interpreter, from its set-up."""

import ast
import sys
from dataclasses import dataclass

from grader.sandbox.guest.names import bound_by, declared_global, is_main_guard, used_by
from grader.sandbox.guest.protocol import Role

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_REFLECTION = {"globals", "vars", "locals", "exec", "eval", "setattr"}


@dataclass(eq=False)
class _Statement:
    node: ast.stmt
    binds: set[str]
    uses: set[str]


def roles_of(body: list[ast.stmt], wanted: list[str]) -> list[tuple[Role, list[str]]]:
    """Each top-level statement is a "definition", a "demo" or "setup".

    A demo prints or calls the file's functions, and can change nothing that the wanted functions use. In doubt a
    statement is setup. If the only doubt is whether it changes certain variables, they stand beside its role.
    """
    plain = [node for node in body if not isinstance(node, _DEFINITIONS) and not _is_inert(node)]
    at_risk = _demos(body, plain, set(wanted)) if plain else {}
    roles: dict[ast.stmt, tuple[Role, list[str]]] = {
        node: ("setup" if names else "demo", sorted(names)) for node, names in at_risk.items()
    }
    return [roles.get(node, ("definition" if isinstance(node, _DEFINITIONS) else "setup", [])) for node in body]


def _demos(body: list[ast.stmt], plain: list[ast.stmt], wanted: set[str]) -> dict[ast.stmt, set[str]]:
    """The statements that look like demos, each with the live variables that it can reach."""
    statements = [_Statement(node, set(bound_by(node)), set(used_by(node))) for node in body if not _is_inert(node)]
    definitions = [statement for statement in statements if isinstance(statement.node, _DEFINITIONS)]
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    absent = {name for node in body if _imports_what_is_absent(node) for name in bound_by(node)}
    variables = {name for node in body for name in _variables(node)}
    demos = {statement for statement in statements if statement.node in plain}

    def within_reach(statement: _Statement) -> set[str]:
        return _closure(statement.uses, statements) & live & variables

    def harmless(statement: _Statement) -> bool:
        reach = _closure(statement.uses, definitions)
        helpers = [definition.node for definition in definitions if definition.binds & (reach - live)]
        return (
            bool(reach & (functions | absent | {"print", "input"}))
            and not (statement.binds & live or (reach | live) & _REFLECTION)
            and not any(_alters(node, live & functions) for node in (statement.node, *helpers))
        )

    live = _closure(wanted, statements)
    while True:
        demos = {statement for statement in demos if harmless(statement)}
        kept = (s for s in statements if s.node in plain and (s not in demos or within_reach(s)))
        needed = _closure(live.union(*(s.uses - s.binds if s in demos else s.uses for s in kept)), statements)
        if needed == live:  # whatever a kept statement uses is live too
            return {statement.node: within_reach(statement) for statement in demos}
        live = needed


def _closure(names: set[str], statements: list[_Statement]) -> set[str]:
    """The names, and all those that go into making them."""
    while more := {name for statement in statements if statement.binds & names for name in statement.uses} - names:
        names = names | more
    return names


def _variables(node: ast.stmt) -> set[str]:
    """The names of a statement's that may hold something changeable."""
    if isinstance(node, ast.FunctionDef):
        holds_data = any(default and not isinstance(default, ast.Constant) for default in node.args.defaults)
    elif isinstance(node, ast.ClassDef):
        holds_data = any(isinstance(inner, ast.Assign | ast.AnnAssign) for inner in node.body)
    else:
        holds_data = not isinstance(node, _DEFINITIONS)
    return {*declared_global(node), *(bound_by(node) if holds_data else ())}


def _imports_what_is_absent(node: ast.stmt) -> bool:
    """Such as matplotlib, which only a demo can be using if the functions are to work."""
    match node:
        case ast.Import(names=[ast.alias(module), *_]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] not in (*sys.stdlib_module_names, *sys.modules)
    return False


def _is_inert(node: ast.stmt) -> bool:
    """A docstring or the `__main__` guard."""
    return is_main_guard(node) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def _alters(node: ast.AST, functions: set[str]) -> bool:
    """Whether it assigns to an attribute, or reaches into one of the functions or classes."""
    return any(
        isinstance(inner, ast.Attribute)
        and (not isinstance(inner.ctx, ast.Load) or getattr(inner.value, "id", None) in functions)
        for inner in ast.walk(node)
    )
