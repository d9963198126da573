"""Small changes to Python source, of the kinds that students make by mistake."""

import ast
import copy
from collections.abc import Iterator

from grader.verification.result import Mutant

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv,),
    ast.FloorDiv: (ast.Div,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitXor: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_METHODS = {"randint": "randrange", "popleft": "pop", "ceil": "floor", "floor": "ceil"}


def mutants(source: str) -> Iterator[tuple[Mutant, str]]:
    """Each change inside a function, with the source that it gives. Other lines stay as they are."""
    lines, seen = source.encode().split(b"\n"), {source}  # the columns of a node count bytes
    for function, node in _nodes(ast.parse(source), ""):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        for changed in _changes(node):
            text = ast.unparse(changed)
            head, tail = lines[first][: node.col_offset].decode(), lines[last][node.end_col_offset :].decode()
            before, after = b"\n".join(lines[:first]).decode(), b"\n".join(lines[last + 1 :]).decode()
            # Brackets keep a looser operator from regrouping its neighbours. They are shown only if they matter.
            bare, bracketed = (f"{before}\n{head}{new}{tail}\n{after}" for new in (text, f"({text})"))
            if isinstance(node, ast.expr) and _shape(bare) != _shape(bracketed):
                bare, text = bracketed, f"({text})"
            if bare not in seen and _shape(bare):
                seen.add(bare)
                old = " ".join(line.decode().strip() for line in lines[first : last + 1])
                yield Mutant(function, node.lineno, old, (head + text + tail).strip()), bare


def _shape(source: str) -> str:
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return ""


def _nodes(parent: ast.AST, function: str) -> Iterator[tuple[str, ast.expr | ast.stmt]]:
    """What runs inside functions, with the top-level definition that holds it. Types and safeguards are left out."""
    for name, value in ast.iter_fields(parent):
        for node in value if isinstance(value, list) else [value]:
            if name in ("annotation", "returns", "decorator_list") or not isinstance(node, ast.AST):
                continue
            if isinstance(node, ast.Raise | ast.Assert | ast.JoinedStr) or getattr(node, "arg", "") == "strict":
                continue
            owner = function or (node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else "")
            if owner and isinstance(node, ast.expr | ast.stmt):
                yield owner, node
            yield from _nodes(node, owner)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
            if value >= 1:
                yield ast.Constant(value - 1)
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(op), ()))
        case ast.Compare(ops=ops):
            for i, comparison in enumerate(ops):
                yield from (_with(node, ops=[*ops[:i], new(), *ops[i + 1 :]]) for new in _OPERATORS[type(comparison)])
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Call(ast.Name("abs" | "sorted" | "reversed"), [argument]):
            yield argument
        case ast.Call(ast.Name("range"), [stop]):
            if not _ends_in_a_number(stop):  # or changing that number does the same
                yield _with(node, args=[ast.BinOp(stop, ast.Sub(), ast.Constant(1))])
            yield _with(node, args=[ast.Constant(1), stop])
        case ast.Call(ast.Name(name)) if name in _NAMES:
            yield _with(node, func=ast.Name(_NAMES[name]))
        case ast.Attribute(attr=method) if method in _METHODS:
            yield _with(node, attr=_METHODS[method])
        case ast.Break() | ast.Continue() | ast.Expr(ast.Call()):
            yield ast.Pass()


def _ends_in_a_number(node: ast.expr) -> bool:
    last = node.right if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub) else node
    return isinstance(last, ast.Constant)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
