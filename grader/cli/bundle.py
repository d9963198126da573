"""`algomark bundle`: exercises, to a Gradescope autograder."""

import secrets
from pathlib import Path
from typing import get_args

import click

from grader.batch.repository import exercises_called
from grader.cli.gradescope import write_bundle
from grader.errors import UsageError
from grader.formats import terminal
from grader.report import Feedback
from grader.spec.loading import load
from grader.text.words import number


@click.command()
@click.argument("names", metavar="EXERCISE...", nargs=-1, required=True)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
    help="The zip to upload.",
)
@click.option("--seed", type=click.IntRange(min=0), help="By default a new secret one.")
@click.option("--feedback", type=click.Choice(get_args(Feedback)), default="full", help="What students see.")
def bundle(names: tuple[str, ...], output: Path, seed: int | None, feedback: Feedback) -> None:
    """Pack exercises as a Gradescope autograder.

    EXERCISE is a slug, an exercise's folder or a folder of exercises. The zip holds the seed and the
    solutions, so do not give it to students.
    """
    exercises = [load(folder) for folder in exercises_called(names)]
    seed = secrets.randbits(53) if seed is None else seed
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.touch(mode=0o600)
        write_bundle(output, [exercise.snapshot for exercise in exercises], seed, feedback)
    except OSError as error:
        raise UsageError(f"Cannot write {output}: {error.strerror}.") from error
    points = number(sum(exercise.describe()["max_score"] for exercise in exercises))
    files = ", ".join(f"{exercise.slug.replace('-', '_')}.py" for exercise in exercises)
    terminal.show(
        f"Wrote {output}. Upload it under Configure Autograder, with {points} autograder points.\n"
        f"Students hand in: {files}\n"
        f"The seed is {seed}. Keep it secret. Give it as --seed to repeat a grade or to bundle again.\n"
    )
