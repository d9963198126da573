"""Turns source into tokens that stay the same when a copy is disguised.

One regular expression does it, and no parser: broken, deeply nested and newer Python all read in linear time.
"""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_TOKENS = 10_000  # about 1,000 lines; the rest of a file is not compared

_TOKEN = re.compile(
    r"""(?P<skip>\#[^\n]*|\\\n|[^\S\n]+)
      | (?P<string>[rbfut]{0,2}(?:(?P<fence>'''|\"\"\")(?:\\.|.)*?(?:(?P=fence)|\Z)
                                 |(?P<quote>['"])(?:\\.|[^\n])*?(?:(?P=quote)|$)))
      | (?P<number>\d[\w.]*)
      | (?P<word>\w+)
      | (?P<sign>->|(?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])=?|.)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_KEYWORDS, _BUILTINS = frozenset(keyword.kwlist), frozenset(dir(builtins))
_IGNORED = {"import", "from", "pass", "print", "assert"}  # statements that do not affect what a solution computes
_UPDATES = {f"{sign}=" for sign in ("+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^")}
_DEPTH = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


class Token(NamedTuple):
    text: str
    line: int
    is_name: bool = False  # one that the author chose


def functions(source: str) -> list[list[Token]]:
    """The tokens of each function, and of each stretch between two, in a list of their own."""
    pieces: list[list[Token]] = [[]]
    room, inside = MAX_TOKENS, False
    statements = [(indented, _spelled_out(_unannotated(each))) for indented, each in _statements(source)]
    read = {token.text for _, each in statements for token in (each[1:] if _assigns(each) else each)}
    for indented, statement in statements:
        if all(token.text == '""' for token in statement):  # a docstring
            continue
        first = statement[0].text
        if first in _IGNORED or (_assigns(statement) and first not in read):
            continue
        if first in ("def", "class") or (inside and not indented):
            pieces.append([])
            inside = first in ("def", "class")
        kept = statement[:room]
        pieces[-1] += kept
        if (room := room - len(kept)) <= 0:
            break
    return pieces


def _assigns(statement: list[Token]) -> bool:
    return len(statement) > 1 and statement[1].text == "="


def _statements(source: str) -> Iterator[tuple[bool, list[Token]]]:
    """Logical lines without comments, each with whether it is indented. All strings read the same."""
    statement: list[Token] = []
    line, depth, indented = 1, 0, False
    for match in _TOKEN.finditer(source + "\n"):
        kind, text = match.lastgroup, match[0]
        at_margin = match.start() == 0 or source[match.start() - 1 : match.start()] == "\n"
        if statement and (text == "def" or (text in ("\n", ";") and depth <= 0)):  # `def` ends an unclosed bracket
            yield indented, statement
            statement, depth = [], 0
        if kind != "skip" and text not in ("\n", ";"):
            indented = indented if statement else not at_margin
            depth += _DEPTH.get(text, 0)
            statement.append(Token('""' if kind == "string" else text, line, kind == "word" and text not in _KEYWORDS))
            _mark_library_name(statement)
        line += text.count("\n")
    if statement:
        yield indented, statement


def _mark_library_name(statement: list[Token]) -> None:
    """The name of a method or a built-in is not the author's choice. That shows once it is called."""
    if len(statement) > 1 and statement[-1].text == "(" and statement[-2].is_name:
        before = [token.text for token in statement[-4:-2]]
        if statement[-2].text in _BUILTINS or (before[-1:] == ["."] and before[0] != "self"):
            statement[-2] = statement[-2]._replace(is_name=False)


def _unannotated(statement: list[Token]) -> list[Token]:
    """Without type hints or parentheses, which a formatter adds and removes. A call keeps its opening one."""
    is_def = statement[0].text == "def"
    is_declaration = statement[0].is_name and len(statement) > 1 and statement[1].text == ":"
    kept: list[Token] = []
    depth, in_hint, level = 0, False, int(is_def)
    for position, token in enumerate(statement):
        text = token.text
        if in_hint and depth == level and text in (",", "=", ")", ":"):
            in_hint = False
        elif is_def and text == "->":
            in_hint, level = True, 0
        elif text == ":" and ((is_def and depth == 1) or (is_declaration and position == 1)):
            in_hint = True
        depth += _DEPTH.get(text, 0)
        previous = statement[position - 1].text if position else "if"
        groups = text == "(" and (previous in _KEYWORDS or not (previous[-1].isalnum() or previous[-1] in "_)]"))
        trailing = text == "," and position + 1 < len(statement) and statement[position + 1].text in ")]}"
        if not (in_hint or groups or trailing or text == ")"):
            kept.append(token)
    return kept


def _spelled_out(statement: list[Token]) -> list[Token]:
    """`x += 1` as `x = x + 1`."""
    for position, token in enumerate(statement):
        if token.text in _UPDATES:
            target, rest = statement[:position], statement[position + 1 :]
            return [*target, Token("=", token.line), *target, Token(token.text[:-1], token.line), *rest]
    return statement
