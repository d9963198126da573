import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec

import click

from benchmarks.calibration.corpus import PARTS, Solution, solutions
from benchmarks.calibration.table import Table
from benchmarks.calibration.verdicts import accuracy, effect_of_load, every_core_busy, grade_all
from grader.errors import ExerciseError
from grader.sandbox import prepare


@click.command()
@click.option("--seeds", default=3, show_default=True, type=click.IntRange(1), help="Grade under this many seeds.")
@click.option("--busy", is_flag=True, help="Grade everything again with every core busy, and compare the reports.")
@click.option("--big-o", default=1, show_default=True, type=click.IntRange(0), help="Runs against big_O; 0 for none.")
@click.option("--match", default="", help="Only the solutions with this in their path, such as kmp or held_out.")
def main(seeds: int, busy: bool, big_o: int, match: str) -> None:
    """Compare the grader's verdicts with the labels of model-labelled solutions.

    Exits with 1 if a target is missed.

    The "seen" solutions, in submissions/, were available while the grader's thresholds were set.
    The "held out" ones, in held_out/submissions/, were written after those were frozen.
    """
    if big_o and not find_spec("big_o"):
        raise click.UsageError("big_O is not installed. Install the `bench` extra, or pass --big-o 0.")
    try:
        chosen = solutions(match)
    except ExerciseError as error:
        raise click.UsageError(str(error)) from error
    if not chosen:
        raise click.UsageError(f"No solution has {match} in its path.")
    prepare()
    click.echo(f"{len(chosen)} model-labelled solutions, seeds 1 to {seeds}.\n")
    met = True
    for part in PARTS:
        own = [solution for solution in chosen if solution.part == part]
        if not own:
            click.echo(f"{part.capitalize()}: no solutions.\n")
            continue
        for title, table in _tables(own, seeds, busy, big_o):
            table.show(f"{part.capitalize()}: {title}")
            met &= all(table.targets.values())
    sys.exit(not met)


def _tables(chosen: Sequence[Solution], seeds: int, busy: bool, big_o: int) -> Iterator[tuple[str, Table]]:
    idle = grade_all(chosen, range(1, seeds + 1), "Idle")
    yield "verdicts", accuracy(idle)
    if busy:
        with every_core_busy():
            loaded = grade_all(chosen, range(1, seeds + 1), "Busy")
        yield "under load", effect_of_load(idle, loaded)
    if big_o:
        from benchmarks.calibration.rival import comparison, opinions

        if given := list(opinions(chosen, range(1, big_o + 1))):
            yield "time complexity alone", comparison(given)


if __name__ == "__main__":
    main()
