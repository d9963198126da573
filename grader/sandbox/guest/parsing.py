"""Splits the student's file into top-level statements, each compiled alone so that it can fail alone.

None of the student's code runs here, so the judge can rely on the result.
"""

import __future__

import ast
import gc
import marshal
import re
from collections.abc import Iterator

from grader.sandbox.guest import CELL, FILENAME
from grader.sandbox.guest.cells import parse_cell
from grader.sandbox.guest.demos import roles_of
from grader.sandbox.guest.forbidding import mark_syntax
from grader.sandbox.guest.outline import outline
from grader.sandbox.guest.protocol import Parse, Parsed, Raised, Statement


def parse(request: Parse) -> Parsed:
    """The statements and the syntax errors met. In a notebook a broken cell is left out."""
    gc.disable()  # it would go over a long file's tree again and again
    try:
        code, errors = _compiled(request.source, request.forbidden)
        statements = [
            Statement(step.node.lineno, role, watched, sorted(step.binds), code.get(step.node) or _code(step.node, 0))
            for step, role, watched in roles_of(list(code), request)
        ]
        return Parsed(statements, errors, outline(list(code), request.source))
    finally:
        gc.enable()


def _compiled(source: str, forbidden: list[str]) -> tuple[dict[ast.stmt, bytes], list[Raised]]:
    is_notebook = source.startswith(CELL)
    code: dict[ast.stmt, bytes] = {}
    errors, line = [], 1
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook else 0
    for cell in re.split(f"(?m)^{CELL} .*", source) if is_notebook else [source]:
        try:
            tree = parse_cell(cell, line) if is_notebook else ast.parse(cell, FILENAME)
            nodes = list(_one_import_each(mark_syntax(tree, forbidden).body))
            if any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in nodes):
                flags |= __future__.annotations.compiler_flag
            code |= {node: _code(node, flags) for node in nodes}
        except SyntaxError as error:
            errors.append(Raised(type(error).__name__, error.msg, ((error.lineno or line, ""),)))
        except (MemoryError, RecursionError, ValueError):
            errors.append(Raised("SyntaxError", "the code is nested too deeply", ((line, ""),)))
        line += cell.count("\n")
    return code, errors


def _code(node: ast.stmt, flags: int) -> bytes:
    return marshal.dumps(compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True))


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node
