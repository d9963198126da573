"""`algomark grade`: a file or a repository, to a report in any format."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

import click

from grader.batch import repository
from grader.batch.files import File
from grader.cli.output import Output, exit_status
from grader.errors import UsageError
from grader.formats import FORMATS, Graded
from grader.report import KINDS, Feedback, Kind, Report
from grader.spec.loading import load
from grader.statistics.seeds import DEFAULT_SEED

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
@click.option("--verbose", "-v", is_flag=True, help="Show all the evidence, also for passed checks.")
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
    passed, 1 if the solution failed a check, 2 for bad usage and 3 for a fault of the grader or the exercise.
    """
    if not path.exists():
        advice = "" if exercises else " Name the exercise, then your file: algomark grade EXERCISE FILE"
        raise UsageError(f"There is no file or folder called {path}.{advice}")
    destination = Output(path, format, output, also)
    graded = [
        Graded(report.for_student(feedback) if feedback else report, name)
        for report, name in _grade(exercises, path, seed, only)
    ]
    destination.show(graded, verbose=verbose)
    raise SystemExit(exit_status([each.report for each in graded], pass_mark))


def _grade(names: Sequence[str], path: Path, seed: int, only: Kind | None) -> Iterator[tuple[Report, str]]:
    folders = repository.exercises_called(names) if names else repository.exercises_answered(path)
    exercises = [load(folder) for folder in folders]
    checked = [exercise for exercise in exercises if any(check.kind == only for _, check in exercise.checks)]
    for exercise in checked or exercises:
        if path.is_dir():
            others = [other.slug for other in exercises if other is not exercise]
            file = repository.solution(path, exercise.slug, exercise.names, others)
        else:
            file = File.at(path, path.as_posix())
        yield file.graded(exercise, seed, only), file.name
