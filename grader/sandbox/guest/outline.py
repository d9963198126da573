"""What the judge draws new inputs from: a digest of the student's code, and the constants that it mentions."""

import ast
import marshal
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice

from grader.sandbox.guest.protocol import Outline

_NODES = 20_000  # a larger file is known by its text
_CONSTANTS = 48
_BITS = 256


def outline(body: list[ast.stmt], source: str) -> Outline:
    """Comments and layout, which the code cannot read, do not change it. Constants that are compared come first."""
    nodes = list(islice(ast.walk(ast.Module(body, [])), _NODES))
    shape = [(type(node).__name__, [_plain(getattr(node, name)) for name in node._fields]) for node in nodes]
    digest = blake2b(marshal.dumps(shape if len(nodes) < _NODES else source, 2), digest_size=16).hexdigest()
    compared = [side for node in nodes if isinstance(node, ast.Compare) for side in (node.left, *node.comparators)]
    constants = dict.fromkeys(constant for node in (*compared, *nodes) for constant in _constants(node))
    return Outline(digest, list(constants)[:_CONSTANTS])


def _plain(field: object) -> object:
    """A node's field without its children, which the walk reaches by itself."""
    if isinstance(field, list):
        return list(map(_plain, field))
    return () if isinstance(field, ast.AST) else field


def _constants(node: ast.AST) -> Iterator[int | str]:
    number = 0
    match node:
        case ast.Constant(str(text)) if len(text) <= 8:
            yield from filter(str.isprintable, text)
        case ast.Constant(int(value)):
            number = value
        case ast.Constant(float(real)) if real.is_integer():
            number = int(real)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            number = -value
        case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(power))) if max(base, power) <= _BITS:
            number = base**power
        case ast.BinOp(ast.Constant(int(value)), ast.LShift(), ast.Constant(int(shift))) if shift <= _BITS:
            number = value << shift
    if 2 < abs(number) <= 2**_BITS:  # smaller ones are in all code, and in all small inputs
        yield number
