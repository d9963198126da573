"""Source, exercise and seed in; report out."""

from pathlib import Path
from typing import TYPE_CHECKING

from grader.seeds import DEFAULT_SEED

if TYPE_CHECKING:
    from grader.report import Kind, Report

__version__ = "0.1.0"


def grade_file(
    exercise: str | Path, file: str | Path, *, seed: int = DEFAULT_SEED, only: "Kind | None" = None
) -> "Report":
    """Grade a .py or .ipynb file. `exercise` is a built-in's slug or an exercise's folder."""
    from grader.catalogue import find
    from grader.errors import SubmissionError
    from grader.grading import grade, refused
    from grader.loading import load
    from grader.source import MAX_BYTES, read_submission

    loaded = load(find(exercise))
    try:
        with Path(file).open("rb") as opened:
            source = read_submission(opened.read(MAX_BYTES + 1), Path(file).name)
    except SubmissionError as error:
        return refused(loaded, error, seed)
    return grade(loaded, source, seed=seed, only=only)
