"""Source, exercise and seed in; report out."""

from pathlib import Path
from typing import TYPE_CHECKING

from grader.statistics.seeds import DEFAULT_SEED

if TYPE_CHECKING:
    from grader.report import Kind, Report


def grade_file(
    exercise: str | Path, file: str | Path, *, seed: int = DEFAULT_SEED, only: "Kind | None" = None
) -> "Report":
    """Grade a .py or .ipynb file. `exercise` is a built-in's slug or an exercise's folder."""
    from grader.batch.files import File
    from grader.errors import UsageError
    from grader.spec.catalogue import find
    from grader.spec.loading import load

    if not Path(file).is_file():
        raise UsageError(f"There is no file called {file}.")
    return File.at(Path(file), Path(file).name).graded(load(find(exercise)), seed, only)
