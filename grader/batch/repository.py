"""Which file of a student's folder answers which exercise."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePath

from grader.batch.files import File, walk
from grader.errors import SubmissionError, UsageError
from grader.spec import catalogue

SUFFIXES = (".py", ".ipynb")


def exercises_called(names: Sequence[str]) -> list[Path]:
    """Each name is a built-in's slug, an exercise's folder, or a folder of exercises."""
    found = (catalogue.find_all(name) for name in names)
    return list({folder.resolve(): folder for folders in found for folder in folders}.values())


def exercises_answered(path: Path) -> list[Path]:
    """The built-in exercises that have the name of this file, or of a file in this folder."""
    names = {_key(file.stem) for file in (_sources(path) if path.is_dir() else [path])}
    if answered := [folder for folder in catalogue.builtin_folders() if _key(folder.name) in names]:
        return answered
    raise UsageError(
        f"No file at {path} is named after a built-in exercise, as edit_distance.py is. "
        f"Name the exercise too: algomark grade EXERCISE {path}"
    )


def solution(folder: Path, slug: str, functions: Sequence[str], others: Sequence[str]) -> File:
    """The file named after the exercise, else the one that defines its functions, else the only one.

    Files named after the `others`, which are graded in the same run, are not considered.
    """
    paths = [path for path in _sources(folder) if _key(path.stem) not in map(_key, others)]
    named = [path for path in paths if _key(path.stem) == _key(slug)]
    if not paths and not others:
        paths = list(walk(folder))[:2]  # a single file is the solution whatever its suffix
    files = [File.found(path, path.as_posix()) for path in named or paths]
    if not named and (others or len(files) > 1):
        files = [file for file in files if _defines(file, functions)]
    preferences: list[Callable[[File], int]] = [
        lambda file: not _defines(file, functions),
        lambda file: file.name.count("/"),
        lambda file: file.name.lower().endswith(".ipynb"),
    ]
    for rank in preferences:
        if len(files) > 1:
            best = min(map(rank, files))
            files = [file for file in files if rank(file) == best]
    if len(files) == 1:
        return files[0]
    wanted = f"{slug.replace('-', '_')}.py"
    if not files:
        return File("", problem=f"There is no solution to this exercise. Put it in a file called {wanted}.")
    names = ", ".join(PurePath(file.name).relative_to(folder).as_posix() for file in files[:5])
    return File("", problem=f"Several files could be the solution: {names}. Keep one, called {wanted}.")


def _sources(folder: Path) -> list[Path]:
    return [path for path in walk(folder) if path.suffix.lower() in SUFFIXES]


def _key(name: str) -> str:
    """`edit-distance`, `edit_distance` and `EditDistance` are one name."""
    return re.sub(r"[\W_]", "", name).casefold()


def _defines(file: File, functions: Sequence[str]) -> bool:
    try:
        source = file.source()
    except SubmissionError:
        return False
    defined = re.findall(r"^(?:(?:def|class)\s+(\w+)|(\w+)\s*=)", source, re.MULTILINE)
    return any(name in functions for names in defined for name in names)
