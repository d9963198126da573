"""Values as a report shows them: the same on every run, bounded, and printable."""

import re
from collections.abc import Iterator
from typing import Any

from grader.text.words import printable

_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def show(value: Any, limit: int = 200) -> str:
    """Like `repr`, with sets in order, cut after the last item that fits in about `limit` characters."""
    text, closers = "", ""
    for piece in _pieces(value, 50):
        if piece in _BRACKETS.values():
            closers = closers[1:]
        elif len(text) + len(piece) + len(closers) > limit:
            if len(piece) > limit // 2 > len(text):
                quote = piece[-1] if re.match("b?['\"]", piece) else ""
                return printable(text + piece[: limit - 1 - len(quote) - len(text)]) + "…" + quote + closers
            if begun := re.search(r"(?<=[,:] )([(\[{]|frozenset|numpy\.array)+$", text):  # an item with nothing in it
                text, closers = text[: begun.start()], closers[sum(map(begun[0].count, _BRACKETS)) :]
            return printable(text + piece if piece in (", ", ": ") else text) + "…" + closers
        closers = _BRACKETS.get(piece, "") + closers
        text += piece
    return printable(text)


def _pieces(value: Any, depth: int) -> Iterator[str]:
    if depth == 0:
        yield "…"
    elif isinstance(value, dict):
        yield "{"
        for position, (key, item) in enumerate(value.items()):
            yield ", " if position else ""
            yield from (*_pieces(key, depth - 1), ": ")
            yield from _pieces(item, depth - 1)
        yield "}"
    elif isinstance(value, list | tuple | set | frozenset) and value:
        opening, closing = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        yield from ("frozenset", "(", opening) if isinstance(value, frozenset) else opening
        for position, item in enumerate(value if isinstance(value, list | tuple) else in_order(value)):
            yield ", " if position else ""
            yield from _pieces(item, depth - 1)
        if isinstance(value, tuple) and len(value) == 1:
            yield ","
        yield from (closing, ")") if isinstance(value, frozenset) else closing
    elif hasattr(value, "tolist"):
        yield from ("numpy.array", "(")
        yield from _pieces(value.tolist(), depth - 1)
        yield ")"
    else:
        try:
            yield repr(value)
        except ValueError:  # Python refuses to write a huge number in decimal
            yield hex(value) if isinstance(value, int) else "…"


def in_order(items: set[Any] | frozenset[Any]) -> list[Any]:
    """A set's items in an order that does not depend on this process's hash seed."""
    return sorted(items, key=lambda item: (0, item, "") if type(item) is int else (1, 0, show(item, 2000)))
