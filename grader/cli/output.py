"""Where reports go, and the exit status that follows from them. `grade` and `submit` share these."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from grader.batch.repository import SUFFIXES
from grader.errors import UsageError
from grader.formats import Graded, render_all, terminal, text
from grader.report import Report

_BY_SUFFIX = {".json": "json", ".xml": "junit", ".html": "html", ".htm": "html"}


class Output:
    """One format on the screen, and any number in files. It refuses bad names before any work is done."""

    def __init__(self, solution: Path, format: str | None, output: Path | None, also: Sequence[Path] = ()) -> None:
        self.screen, self.files = format or "text", {file: _format_of(file) for file in also}
        if output and output != Path("-"):
            self.screen, self.files[output] = "text", format or _format_of(output)
        for file in self.files:
            if file.suffix.lower() in SUFFIXES or file.resolve() == solution.resolve():
                raise UsageError(f"A report written to {file} could replace a solution. Choose another name.")

    def show(self, graded: Sequence[Graded], *, verbose: bool) -> None:
        if self.screen == "text":
            terminal.show(text.styled(graded, verbose=verbose))
        else:
            click.echo(render_all(graded, self.screen).encode(), nl=False)
        for file, format in self.files.items():
            _write(file, render_all(graded, format))
        if "github" in (self.screen, *self.files.values()) and (step_summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            from grader.formats.github import summary

            _write(Path(step_summary), summary(graded), mode="a")


def exit_status(reports: Sequence[Report], pass_mark: float | None = None) -> int:
    if any(report.faulty for report in reports):
        return 3
    possible = sum(report.max_score for report in reports)
    if pass_mark is None or not possible:
        return 0 if all(report.passed for report in reports) else 1
    return 0 if round(100 * sum(report.score for report in reports) / possible, 9) >= pass_mark else 1


def _format_of(file: Path) -> str:
    return _BY_SUFFIX.get(file.suffix.lower(), "text")


def _write(file: Path, content: str, mode: str = "w") -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open(mode, encoding="utf-8") as stream:
            stream.write(content)
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}.") from error
