"""Reads a notebook's cell as IPython does, and keeps each line in its place.

Python's own parser finds the commands: a line is one only if the parser stops at it. So `%` or `!` inside a string or
brackets is left alone.
"""

import ast
import re
from textwrap import dedent

from grader.sandbox.guest import FILENAME

_CELL_MAGIC = re.compile(r"\s*%%.*")
_RUNS_ITS_CELL = re.compile(r"\s*%%((time|capture|prun)\b|(write)?file\b.*\.py\b)")
_PROMPT = re.compile(r"^(>>>|\.\.\.:?|In \[\d+\]:| {1,9}\.\.\.:)( |$)", re.MULTILINE)
_COMMAND = re.compile(r"([ \t]*)(?:([\w.,()\[\]* ]+=) *(?=%[a-zA-Z]|!))?([%!?,;/].*|[^#]*\?|%?(?:pip|conda) \w.*)\s*")
_RUNS_ITS_LINE = re.compile(r"%(?:time|prun) +(?:--?[\w-]+ +)*(.+)")


def parse_cell(cell: str, first_line: int) -> ast.Module:
    """`cell` starts at `first_line`, counting from 1. Raises SyntaxError."""
    if magic := _CELL_MAGIC.match(cell):
        if not _RUNS_ITS_CELL.match(cell):
            return ast.Module([], [])
        return parse_cell(cell[magic.end() :], first_line + magic[0].count("\n"))
    if re.match(r"\s*(>>>|In \[\d+\]:)", cell):
        cell = _PROMPT.sub("", dedent(cell))
    lines = dedent(cell).split("\n")
    while True:
        try:
            return ast.parse("\n" * (first_line - 1) + "\n".join(lines), FILENAME)
        except SyntaxError as error:
            if not _rewrite_commands(lines, (error.lineno or 0) - first_line):
                raise


def _rewrite_commands(lines: list[str], start: int) -> bool:
    """Turn the command at this index, and any straight after it, into Python. Returns whether there was one."""
    index = start
    while 0 <= index < len(lines) and (command := _COMMAND.fullmatch(lines[index])):
        indent, target, text = command.groups("")
        end = index + 1
        while text.endswith("\\") and end < len(lines):
            text, lines[end], end = f"{text[:-1]} {lines[end]}", "", end + 1
        code = runs[1] if (runs := _RUNS_ITS_LINE.match(text)) else "None"
        lines[index], index = f"{indent}{target}{code}", end
    return index > start
