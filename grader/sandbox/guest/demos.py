"""Tells a file's demos, which need not run again in each fresh interpreter, from its set-up."""

import ast
import sys
from dataclasses import dataclass

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_REFLECTION = {"globals", "vars", "locals", "exec", "eval", "setattr"}


@dataclass(eq=False)
class _Statement:
    node: ast.stmt
    binds: set[str]
    uses: set[str]


def roles_of(body: list[ast.stmt], wanted: list[str]) -> list[tuple[str, list[str]]]:
    """Each top-level statement is a "definition", a "demo" or "setup".

    A demo prints or calls the file's functions, and can change nothing that the wanted functions use. In doubt a
    statement is setup. If the only doubt is whether it changes certain variables, they stand beside its role.
    """
    plain = [node for node in body if not isinstance(node, _DEFINITIONS) and not _is_inert(node)]
    at_risk = _demos(body, plain, set(wanted)) if plain else {}
    roles = {node: ("setup" if names else "demo", sorted(names)) for node, names in at_risk.items()}
    return [roles.get(node, ("definition" if isinstance(node, _DEFINITIONS) else "setup", [])) for node in body]


def _demos(body: list[ast.stmt], plain: list[ast.stmt], wanted: set[str]) -> dict[ast.stmt, set[str]]:
    """The statements that look like demos, each with the live variables that it can reach."""
    statements = [_Statement(node, bound_by(node), _used_by(node)) for node in body if not _is_inert(node)]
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


def bound_by(node: ast.AST) -> set[str]:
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
    return set().union(*map(bound_by, ast.iter_child_nodes(node)))


def _used_by(node: ast.AST) -> set[str]:
    """The names that a statement reads or writes, without the locals of its functions."""
    if isinstance(node, ast.Name):
        return {node.id}
    names: set[str] = set().union(*map(_used_by, ast.iter_child_nodes(node)))
    if not isinstance(node, ast.FunctionDef):
        return names
    parameters = {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}
    local = parameters.union(*map(bound_by, node.body))
    return (names - local).union(_declared_global(node), *map(_used_by, [node.args, *node.decorator_list]))


def _declared_global(node: ast.AST) -> set[str]:
    return {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}


def _variables(node: ast.stmt) -> set[str]:
    """The names of a statement's that may hold something changeable."""
    if isinstance(node, ast.FunctionDef):
        holds_data = any(default and not isinstance(default, ast.Constant) for default in node.args.defaults)
    elif isinstance(node, ast.ClassDef):
        holds_data = any(isinstance(inner, ast.Assign | ast.AnnAssign) for inner in node.body)
    else:
        holds_data = not isinstance(node, _DEFINITIONS)
    return _declared_global(node) | (bound_by(node) if holds_data else set())


def _imports_what_is_absent(node: ast.stmt) -> bool:
    """Such as matplotlib, which only a demo can be using if the functions are to work."""
    match node:
        case ast.Import(names=[ast.alias(module), *_]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] not in (*sys.stdlib_module_names, *sys.modules)
    return False


def _is_inert(node: ast.stmt) -> bool:
    """A docstring or the `__main__` guard."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return True
        case ast.If(test=ast.Compare(left=ast.Name("__name__"), ops=[ast.Eq()]), orelse=[]):
            return True
    return False


def _alters(node: ast.AST, functions: set[str]) -> bool:
    """Whether it assigns to an attribute, or reaches into one of the functions or classes."""
    return any(
        isinstance(inner, ast.Attribute)
        and (not isinstance(inner.ctx, ast.Load) or getattr(inner.value, "id", None) in functions)
        for inner in ast.walk(node)
    )
