"""`algomark grade`: a file or a repository, to a report in any format."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

import click

from grader.batch import repository
from grader.batch.files import File
from grader.errors import UsageError
from grader.formats import FORMATS, Graded, render_all, terminal, text
from grader.loading import load
from grader.report import KINDS, Feedback, Kind, Report
from grader.seeds import DEFAULT_SEED

_BY_SUFFIX = {".json": "json", ".xml": "junit", ".html": "html", ".htm": "html"}
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("exercises", nargs=-1, metavar="[EXERCISE]...")
@click.argument("path", metavar="FILE_OR_FOLDER", type=click.Path(path_type=Path))
@click.option("--seed", type=click.IntRange(min=0), default=DEFAULT_SEED, help="Picks the inputs and random draws.")
@click.option("--only", type=click.Choice(KINDS), help="Run one kind of check.")
@click.option("--format", type=click.Choice(FORMATS), help="By default text, or what --output's suffix says.")
@click.option("--output", type=_OUTPUT, help="Write that format to a file, and show the text report.")
@click.option("--also", type=_OUTPUT, multiple=True, help="Write a .json, .xml, .html or .txt file too.")
@click.option(
    "--feedback",
    type=click.Choice(get_args(Feedback)),
    help="Give the student's view, with no seed. `verdicts` also withholds inputs, prints and exceptions.",
)
@click.option(
    "--pass-mark",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    help="Exit with 0 at this share of the points, even if a check failed.",
)
@click.option("--verbose", "-v", is_flag=True, help="Draw all the evidence, that of passed checks too.")
def grade(
    exercises: tuple[str, ...],
    path: Path,
    seed: int,
    only: Kind | None,
    format: str | None,
    output: Path | None,
    also: tuple[Path, ...],
    feedback: Feedback | None,
    pass_mark: float | None,
    verbose: bool,
) -> None:
    """Grade a solution, or a folder of them.

    \b
      algomark grade quicksort my_sort.py   one file, .py or .ipynb
      algomark grade .                      every file named after an exercise
      algomark grade quicksort kmp .        these two; a missing one scores 0

    EXERCISE is a slug, an exercise's folder or a folder of exercises. The exit status is 0 if all checks
    passed, 1 if the solution fell short, 2 for bad usage and 3 for a fault of the grader or the exercise.
    """
    if not path.exists():
        advice = "" if exercises else " Name the exercise, then your file: algomark grade EXERCISE FILE"
        raise UsageError(f"There is no file or folder called {path}.{advice}")
    files = {file: _format_of(file) for file in also}
    if output and output != Path("-"):
        files[output], format = format or _format_of(output), None
    for file in files:
        if file.suffix.lower() in repository.SUFFIXES or file.resolve() == path.resolve():
            raise UsageError(f"A report written to {file} could replace a solution. Choose another name.")

    graded = [
        Graded(report.for_student(feedback) if feedback else report, name)
        for report, name in _grade(exercises, path, seed, only)
    ]
    if format in (None, "text"):
        terminal.show(text.styled(graded, verbose=verbose))
    else:
        click.echo(render_all(graded, format).encode(), nl=False)
    for file, its_format in files.items():
        _write(file, render_all(graded, its_format))
    if "github" in (format, *files.values()) and (step_summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from grader.formats.github import summary

        _write(Path(step_summary), summary(graded), mode="a")
    raise SystemExit(exit_status([each.report for each in graded], pass_mark))


def exit_status(reports: Sequence[Report], pass_mark: float | None = None) -> int:
    if any(report.faulty for report in reports):
        return 3
    possible = sum(report.max_score for report in reports)
    if pass_mark is None or not possible:
        return 0 if all(report.passed for report in reports) else 1
    return 0 if round(100 * sum(report.score for report in reports) / possible, 9) >= pass_mark else 1


def _grade(names: Sequence[str], path: Path, seed: int, only: Kind | None) -> Iterator[tuple[Report, str]]:
    folders = repository.exercises_called(names) if names else repository.exercises_answered(path)
    exercises = [load(folder) for folder in folders]
    for exercise in exercises:
        if path.is_dir():
            others = [other.slug for other in exercises if other is not exercise]
            file = repository.solution(path, exercise.slug, exercise.names, others)
        else:
            file = File.at(path, path.as_posix())
        yield file.graded(exercise, seed, only), file.name


def _format_of(file: Path) -> str:
    return _BY_SUFFIX.get(file.suffix.lower(), "text")


def _write(file: Path, content: str, mode: str = "w") -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open(mode, encoding="utf-8") as stream:
            stream.write(content)
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}.") from error
