"""Splits the student's file into top-level statements, each compiled alone so that it can fail alone.

None of the student's code runs here, so the judge can rely on the result.
"""

import __future__

import ast
import marshal
import re
from collections.abc import Iterator

from grader.sandbox.guest import CELL, FILENAME
from grader.sandbox.guest.demos import roles_of
from grader.sandbox.guest.names import bound_by
from grader.sandbox.guest.outline import outline
from grader.sandbox.guest.protocol import Parse, Parsed, Raised, Statement


def parse(request: Parse) -> Parsed:
    """The statements, their code, and the syntax errors met. In a notebook a broken cell is left out."""
    source = request.source
    body: list[ast.stmt] = []
    code, errors, flags = [], [], 0
    line = 0
    cells = re.split(f"(?m)^(?={CELL} )", source) if source.startswith(CELL) else [source]
    for cell in cells:
        try:
            nodes = list(_one_import_each(ast.parse("\n" * line + cell, FILENAME).body))
            if any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in nodes):
                flags = __future__.annotations.compiler_flag
            code += [compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True) for node in nodes]
            body += nodes
        except SyntaxError as error:
            errors.append(Raised(type(error).__name__, error.msg, ((error.lineno or line + 1, ""),)))
        except (MemoryError, RecursionError, ValueError):
            errors.append(Raised("SyntaxError", "the code is nested too deeply", ((line + 1, ""),)))
        line += cell.count("\n")
    roles = zip(body, roles_of(body, request.wanted), strict=True)
    statements = [Statement(node.lineno, role, watched, bound_by(node)) for node, (role, watched) in roles]
    return Parsed(marshal.dumps(code), statements, errors, outline(body, source))


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node
