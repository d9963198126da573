"""Which student each file belongs to: by the names in Canvas's and Moodle's downloads, or else by its path."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import PurePosixPath

_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_")
_CANVAS = re.compile(
    r"(?:(?P<name>[^_A-Z ]+)_)??(?P<late>LATE_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(?:(?P<file>\d+)_.+|(?:text|link)\.html)$"
)


@dataclass(frozen=True)
class Student:
    name: str
    id: str = ""  # Canvas's user ID, or Moodle's participant number
    late: bool = field(default=False, compare=False)


def owners(names: Sequence[str]) -> list[Student]:
    """The student for each path. A folder that contains the whole class is not a student's name."""
    paths = [PurePosixPath(name).parts for name in names]
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    wrapping = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
    # Names such as hw_1_2_final.py look like Canvas's, but Canvas never gives two files one number.
    matches = filter(None, map(_CANVAS.match, {part for parts in paths for part in parts}))
    numbers = [(match["id"], match["file"]) for match in matches if match["file"]]
    canvas = len(set(numbers)) == len(numbers)
    return [_owner(parts, wrapping, canvas) for parts in paths]


def _owner(parts: Sequence[str], wrapping: int, canvas: bool) -> Student:
    for part in parts[: wrapping + 1]:
        if match := _MOODLE.match(part):
            return Student(match["name"], match["id"] or "")
        if canvas and (match := _CANVAS.match(part)):
            return Student(match["name"] or "", match["id"], late=bool(match["late"]))
    return Student(re.sub(r"(?i)\.(py|ipynb|txt|zip)$", "", parts[wrapping]))
