"""`algomark doctor`: whether this machine can grade, and if not, why."""

import platform
import time
from collections.abc import Callable

import click

from grader.errors import ExerciseError, SandboxError
from grader.grading import grade
from grader.sandbox import compiled, prepare
from grader.spec.catalogue import builtin_folders
from grader.spec.loading import load
from grader.version import __version__


def _sandbox() -> str:
    return f"build {prepare().build}, compiled in {compiled.cache_folder()}"


def _exercises() -> str:
    return f"{len(list(map(load, builtin_folders())))} built in"


def _grading() -> str:
    """Grade the first built-in exercise's model and starter."""
    exercise = load(builtin_folders()[0])
    started = time.perf_counter()
    right, seconds = grade(exercise, exercise.model), time.perf_counter() - started
    if not right.passed or grade(exercise, exercise.starter).score:
        raise SandboxError(f"Wrong verdicts on {exercise.slug}. `algomark verify {exercise.slug}` has the details.")
    return f"the model of {exercise.slug} got full marks in {seconds:.2f} s, and its starter none"


def _numpy() -> str:
    return f"{prepare('numpy').build}; a test program could not use a file, a socket, a signal or a fork"


_CHECKS: dict[str, Callable[[], str]] = {
    "Sandbox": _sandbox,
    "Exercises": _exercises,
    "Grading": _grading,
    "numpy runtime": _numpy,
}


@click.command()
@click.pass_context
def doctor(context: click.Context) -> None:
    """Check that this machine can grade. The numpy runtime is optional."""
    click.echo(f"Algomark {__version__} on Python {platform.python_version()}, {platform.platform(terse=True)}")
    healthy = True
    for name, check in _CHECKS.items():
        try:
            mark, text = click.style("ok    ", fg="green"), check()
        except (ExerciseError, SandboxError) as error:
            optional = check is _numpy
            mark, text = click.style("absent", fg="yellow") if optional else click.style("FAILED", fg="red"), str(error)
            healthy &= optional
        click.echo(f"{mark}  {name}: {text}")
    context.exit(0 if healthy else 3)
