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
from grader.sandbox.guest.demos import bound_by, roles_of


def parse(source: str, wanted: list[str]) -> dict[str, Any]:
    """The statements, their code, and the syntax errors met. In a notebook a broken cell is left out."""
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
            errors.append((type(error).__name__, error.msg, error.lineno or line + 1))
        except (MemoryError, RecursionError, ValueError):
            errors.append(("SyntaxError", "the code is nested too deeply", line + 1))
        line += cell.count("\n")
    roles = roles_of(body, wanted)
    return {
        "errors": errors,
        "code": marshal.dumps(code),
        "statements": [(node.lineno, *role, sorted(bound_by(node))) for node, role in zip(body, roles, strict=True)],
    }


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node
