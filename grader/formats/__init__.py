"""Reports as people and other programs read them. Each format is a module, imported only when asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from grader.errors import UsageError
from grader.report import Report

FORMATS = ("text", "json", "junit", "github", "gradescope", "html")


@dataclass(frozen=True)
class Graded:
    """A report, and the path of the file that it is about, where that is known."""

    report: Report
    file: str = ""


def render(report: Report, format: str = "text", file: str = "") -> str:
    """The reader sees everything in `report`, so students get `report.for_student()`."""
    return render_all([Graded(report, file)], format)


def render_all(graded: Sequence[Graded], format: str) -> str:
    """Several reports as one document."""
    if format not in FORMATS:
        raise UsageError(f"There is no format called {format}. Choose from {', '.join(FORMATS)}.")
    document: str = import_module(f"{__name__}.{format}").render(graded)
    return document
