"""Verdicts by CPU time, on the numpy runtime, while every core is busy: `python -m benchmarks clock`."""

import click

from benchmarks.calibration.verdicts import every_core_busy
from grader.grading import grade
from grader.spec.catalogue import find
from grader.spec.loading import load


@click.command()
@click.option("--grades", default=100)
def main(grades: int) -> None:
    """Wrong verdicts on the numpy runtime under load."""
    folder = find("freivalds-numpy")
    exercise = load(folder)
    sources = {
        "the model": (exercise.model, True),
        "right, in pure Python": ((folder / "solutions/right/python_integers.py").read_text("utf-8"), True),
        "cubic": ((folder / "solutions/wrong/matrices_first.py").read_text("utf-8"), False),
    }
    with every_core_busy():
        for name, (source, right) in sources.items():
            expected = ["passed", "passed", "passed" if right else "failed"]
            reports = (grade(exercise, source, seed=seed) for seed in range(grades))
            wrong = sum([check.status for check in report.checks] != expected for report in reports)
            click.echo(f"Freivalds, {name}: {wrong} wrong verdicts in {grades} grades")
