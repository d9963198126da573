"""The files of a folder, read into memory within limits. Nothing here decides whose they are."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader.errors import SubmissionError
from grader.execution.source import MAX_BYTES, read_submission
from grader.grading import grade, refused
from grader.report import Kind, Report
from grader.spec.exercise import Exercise

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class File:
    """A file that was handed in, or why its content could not be read."""

    name: str  # its path, with forward slashes
    data: bytes = b""
    problem: str = ""

    @classmethod
    def at(cls, path: Path, name: str, limit: int = MAX_BYTES) -> "File":
        """One byte past the limit is read, which is enough for a refusal."""
        try:
            with path.open("rb") as stream:
                return cls(name, stream.read(limit + 1))
        except OSError as error:
            return cls(name, problem=f"The file could not be opened: {error.strerror}.")

    @classmethod
    def found(cls, path: Path, name: str, limit: int = MAX_BYTES) -> "File":
        """Like `at`, for a file found in a folder. A link is refused: it could lead to another student's solution."""
        if path.is_symlink() or not path.is_file():
            return cls(name, problem="This is a link or a device, not a file. Hand in the file itself.")
        return cls.at(path, name, limit)

    def source(self) -> str:
        if self.problem:
            raise SubmissionError(self.problem)
        return read_submission(self.data, PurePosixPath(self.name).name)

    def graded(self, exercise: Exercise, seed: int, only: Kind | None = None) -> Report:
        try:
            return grade(exercise, self.source(), seed=seed, only=only)
        except SubmissionError as error:
            return refused(exercise, error, seed)


def is_clutter(name: str) -> bool:
    """Whether a file or folder with this name was made by a system or a tool, not by a student."""
    return (name.startswith(".") and name != "..") or name.lower() in _CLUTTER


def walk(folder: Path) -> Iterator[Path]:
    """The files under a folder in a fixed order, without clutter, virtual environments or exercises."""
    for parent, folders, files in os.walk(folder):
        if Path(parent) != folder and ("pyvenv.cfg" in files or {"exercise.py", "statement.md"} <= set(files)):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(files + links) if not is_clutter(name))
