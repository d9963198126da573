"""Finds what a page would lose or garble when it typesets the statement."""

import re
from collections.abc import Iterator, Sequence

from click import unstyle
from markdown_it.token import Token
from math_core import LatexError, LatexToMathML

from grader.spec.catalogue import split_title
from grader.spec.markup import parser, picture
from grader.spec.snapshot import Snapshot
from grader.verification.result import Finding

_FILE = "statement.md"
_BARS = r"Every | ends a cell, even in a formula or in code: write `\lvert S \rvert`, `\mid` or `\|`."


def examine(snapshot: Snapshot) -> Iterator[Finding]:
    statement = snapshot.text(_FILE)
    if not split_title(statement)[0]:
        yield Finding("advice", "Start it with `# Title`. Until then, the folder's name is the title.", _FILE, 1)
    lines, tokens = statement.split("\n"), parser().parse(statement)
    for position, block in enumerate(tokens):
        start, end = block.map or (0, 0)
        if block.type == "tr_open" and _cells(lines[start]) > _columns(tokens[position:]):
            text = f"This row has more cells than its table has columns, so the rest is lost. {_BARS}"
            yield Finding("problem", text, _FILE, start + 1)
        elif block.type == "inline" and re.search(r"\|.*\n[ |]*:?-+:? *\|[ |:-]*$", block.content, re.MULTILINE):
            text = f"This is not shown as a table, since its header and the rule below differ in cells. {_BARS}"
            yield Finding("problem", text, _FILE, start + 1)
        for token in block.children or [block]:
            if text := _complaint(token, snapshot):
                first = token.content.strip().partition("\n")[0]
                line = next((number for number in range(start, end) if first in lines[number]), start)
                yield Finding("problem", text, _FILE, line + 1)


def _cells(row: str) -> int:
    return len(re.split(r"(?<!\\)\|", row.strip("> \t").removeprefix("|").rstrip("| ")))


def _columns(row: Sequence[Token]) -> int:
    types = [token.type for token in row]
    return types[: types.index("tr_close")].count("inline")


def _complaint(token: Token, snapshot: Snapshot) -> str:
    source = str(token.attrs.get("src"))
    if token.type == "image" and not (source.startswith("data:") or picture(snapshot, source)):
        return f"The image {source} would be missing: a page shows only pictures that are in the exercise's folder."
    if token.type.startswith("math"):
        try:
            LatexToMathML().convert_with_local_state(token.content, displaystyle=token.type != "math_inline")
        except LatexError as error:
            cause = unstyle(str(error)).strip().partition("\n")[0].removeprefix("Error: ")
            return f"The formula ${token.content.strip()}$ cannot be typeset. {cause}"
    return ""
