"""Whatever a report or a file's name holds, only visible text reaches a terminal, a page or a parser."""

import re
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")

# Controls but for tab and newline, marks that break or reorder a line, surrogates and non-characters.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(value: T) -> T:
    """A string, or a list or dataclass of them, with such characters written as Python's escapes."""
    result: Any = value
    if isinstance(value, str):
        result = _INVISIBLE.sub(lambda match: ascii(match[0])[1:-1], value)
    elif isinstance(value, list):
        result = [visible(item) for item in value]
    elif is_dataclass(value) and not isinstance(value, type):
        result = replace(value, **{field.name: visible(getattr(value, field.name)) for field in fields(value)})
    return result  # type: ignore[no-any-return]
