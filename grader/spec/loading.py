"""Runs an exercise's own code, which is trusted, under a package name that shadows nothing."""

import importlib
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from grader.errors import ExerciseError
from grader.spec.exercise import Exercise
from grader.spec.snapshot import Snapshot

_PREFIX = "algomark_exercise_"
_loaded: dict[str, tuple[Exercise, TemporaryDirectory[str]]] = {}


def load(folder: Path) -> Exercise:
    return load_snapshot(Snapshot.of(folder))


def load_snapshot(snapshot: Snapshot) -> Exercise:
    """The code runs from a copy, so that editing the folder cannot change a grade that is under way."""
    if snapshot.digest not in _loaded:
        for name in ("exercise.py", "statement.md", "starter.py"):
            if f"{snapshot.slug}/{name}" not in snapshot.files:
                raise ExerciseError(f"{snapshot.slug}/{name} is missing.")
        copy = TemporaryDirectory(prefix=_PREFIX)
        try:
            _loaded[snapshot.digest] = _import(snapshot, Path(copy.name)), copy
        except (Exception, SystemExit) as error:
            cause = located(error) + _import_advice(error, snapshot)
            copy.cleanup()
            raise ExerciseError(cause if ", line " in cause else f"{snapshot.slug}: {cause}") from error
    return _loaded[snapshot.digest][0]


def _import(snapshot: Snapshot, parent: Path) -> Exercise:
    unit = _PREFIX + snapshot.digest
    for stale in [name for name in sys.modules if name.startswith(unit)]:
        del sys.modules[stale]
    for name, folder in ((unit, parent), (f"{unit}.folder", snapshot.unpack(parent))):
        sys.modules[name] = package = ModuleType(name)
        package.__path__ = [str(folder)]
    exercise = getattr(importlib.import_module(f"{unit}.folder.exercise"), "exercise", None)
    if not isinstance(exercise, Exercise):
        raise ExerciseError("exercise.py must end with `exercise = Exercise(...)`.")
    exercise.snapshot = snapshot
    for name in ("statement.md", "starter.py"):
        try:
            snapshot.text(name)
        except UnicodeDecodeError:
            raise ExerciseError(f"{name} is not UTF-8. Save it again in that encoding.") from None
    return exercise


def located(error: BaseException) -> str:
    """The cause, after the file and line of the exercise's that it came from, if any."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error) if isinstance(error, ExerciseError) else f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError):
        places, cause = [(error.filename or "", error.lineno)], f"{type(error).__name__}: {error.msg}"
    for filename, line in reversed(places):
        _, inside, rest = Path(filename).as_posix().partition(_PREFIX)
        if inside:
            return f"{rest.partition('/')[2]}, line {line}: {cause}"
    return cause


def _import_advice(error: BaseException, snapshot: Snapshot) -> str:
    name = error.name if isinstance(error, ImportError) else None
    if f"{snapshot.slug}/{name}.py" in snapshot.files:
        return f". To import the exercise's own {name}.py, write `from .{name} import ...`."
    return ""
