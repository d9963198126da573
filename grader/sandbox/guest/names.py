"""The global names that a top-level statement binds and uses, each once, in the order of the source."""

import ast
from collections.abc import Iterable

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def bound_by(node: ast.AST) -> list[str]:
    """The names that running it may bind."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [node.name]
        case ast.alias():
            return [node.asname or node.name.partition(".")[0]]
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return [node.id]
        case ast.comprehension() | ast.Lambda():
            return []
    return _joined(map(bound_by, ast.iter_child_nodes(node)))


def used_by(node: ast.AST) -> list[str]:
    """The names that it reads or writes, without the local variables of its functions and comprehensions."""
    if isinstance(node, ast.Name):
        return [node.id]
    names = _joined(map(used_by, ast.iter_child_nodes(node)))
    if isinstance(node, _FUNCTIONS):
        body = node.body if isinstance(node.body, list) else []
        local = {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}.union(*map(bound_by, body))
        outside = [declared_global(node), *map(used_by, [node.args, *getattr(node, "decorator_list", [])])]
    elif isinstance(node, _COMPREHENSIONS):
        local = {name for loop in node.generators for name in bound_by(loop.target)}
        outside = [used_by(node.generators[0].iter)]
    else:
        return names
    return _joined([*outside, (name for name in names if name not in local)])


def declared_global(node: ast.AST) -> list[str]:
    return _joined(inner.names for inner in ast.walk(node) if isinstance(inner, ast.Global))


def is_main_guard(node: ast.AST) -> bool:
    """Whether it is `if __name__ == "__main__":`, with no `else`."""
    match node:
        case ast.If(test=ast.Compare(left=ast.Name("__name__"), ops=[ast.Eq()]), orelse=[]):
            return True
    return False


def _joined(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for group in groups for name in group))
