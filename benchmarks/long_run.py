"""Whether a process that has graded for a long time still gives the verdicts that a new process gives."""

import multiprocessing
from itertools import cycle, islice
from pathlib import Path
from random import Random

import click

from benchmarks.calibration.table import Table, progress, share
from grader import grade_file
from grader.spec.catalogue import builtin_folders
from grader.spec.loading import load

NUMPY_SHARE = 4  # one grade in so many is on the numpy runtime, whose model is measured again each time


def verdict(solution: Path) -> tuple[float, list[str]]:
    report = grade_file(solution.parents[2], solution)
    return report.score, [check.status for check in report.checks]


@click.command()
@click.option("--grades", default=2000, show_default=True)
def main(grades: int) -> None:
    """Grade a right and a wrong solution to each exercise many times in one process, and once each in a new one."""
    rng = Random(1)
    by_runtime: dict[str, list[Path]] = {"wasm": [], "numpy": []}
    for folder in builtin_folders():
        for kind in ("right", "wrong"):
            by_runtime[load(folder).runtime].append(rng.choice(sorted(folder.glob(f"solutions/{kind}/*.py"))))
    numpy_grades = grades // NUMPY_SHARE
    queue = [
        *islice(cycle(by_runtime["numpy"]), numpy_grades),
        *islice(cycle(by_runtime["wasm"]), grades - numpy_grades),
    ]
    rng.shuffle(queue)
    distinct = sorted(set(queue))
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        fresh = dict(zip(distinct, pool.map(verdict, distinct, chunksize=1), strict=True))
    differing = [solution for solution in progress(queue, "Grading") if verdict(solution) != fresh[solution]]
    figures = {"grades that differ": share(len(differing), grades), "grades on the numpy runtime": f"{numpy_grades:,}"}
    Table(figures, {"no grade differs": not differing}, sorted(map(str, set(differing)))).show("One process")
