"""Grades every solution under every seed, idle and under load, and compares the verdicts with the labels."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from statistics import median

from benchmarks.calibration.corpus import Solution, failures
from benchmarks.calibration.table import Table, progress, share
from grader.grading import grade
from grader.report import Report

CATCH_RATE = 0.98
PAYING_SHORTCUTS = 0.05
SLOW = 3.0  # seconds of CPU
SMALL_MARGIN = 0.9  # a share of the cost at which a check fails

# It also ends when its parent process ends, for any reason.
_SPIN = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(10**6))"


@dataclass(frozen=True)
class Grade:
    solution: Solution
    report: Report
    seconds: float

    @property
    def as_labelled(self) -> bool:
        return self.solution.judged_rightly(self.report)


def grade_all(solutions: Sequence[Solution], seeds: Sequence[int], label: str) -> list[Grade]:
    grades = []
    for solution, seed in progress([(solution, seed) for seed in seeds for solution in solutions], label):
        started = time.process_time()
        report = grade(solution.exercise, solution.source, seed=seed)
        grades.append(Grade(solution, report, time.process_time() - started))
    return grades


@contextmanager
def every_core_busy() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", _SPIN, str(os.getpid())]))
            stack.callback(process.kill)
        yield


def accuracy(grades: Sequence[Grade]) -> Table:
    right = [g for g in grades if g.solution.right]
    wrong = [g for g in grades if g.solution.caught_by]
    shortcuts = [g for g in grades if not (g.solution.right or g.solution.caught_by)]
    paid = sum(not g.as_labelled for g in shortcuts)
    rights, wrongs = ({g.solution for g in some} for some in (right, wrong))
    misjudged = {g.solution for g in grades if not g.as_labelled}
    caught = sum(g.as_labelled for g in wrong)
    seconds = [g.seconds for g in grades]
    figures = {
        "right solutions that ever fail": share(len(rights & misjudged), len(rights)),
        "grades of right solutions that fail": share(sum(not g.as_labelled for g in right), len(right)),
        "wrong solutions always caught by the intended check": share(len(wrongs - misjudged), len(wrongs)),
        "grades of wrong solutions caught by the intended check": share(caught, len(wrong)),
        "grades of wrong solutions caught by any check": share(
            sum(bool(failures(g.report)) for g in wrong), len(wrong)
        ),
        "grades of shortcuts that get full marks": share(paid, len(shortcuts)),
        "exercises": str(len({g.solution.exercise for g in grades})),
        "grades in which the grader had a fault": share(sum(g.report.faulty for g in grades), len(grades)),
        "CPU time of a grade: median, longest": f"{median(seconds):.2f} s, {max(seconds):.2f} s",
    }
    targets = {
        "no right solution fails": not rights & misjudged,
        f"{CATCH_RATE:.0%} of wrong ones are caught by the intended check": caught >= CATCH_RATE * len(wrong),
        f"at most {PAYING_SHORTCUTS:.0%} of shortcuts get full marks": paid <= PAYING_SHORTCUTS * len(shortcuts),
        "the grader never has a fault": not any(g.report.faulty for g in grades),
    }
    remarks = [
        remark
        for solution in sorted({g.solution for g in grades}, key=str)
        for remark in _remarks(solution, [g for g in grades if g.solution is solution])
    ]
    return Table(figures, targets, remarks)


def effect_of_load(idle: Sequence[Grade], busy: Sequence[Grade]) -> Table:
    """Reports compare equal whatever their timing."""
    changed = [(a, b) for a, b in zip(idle, busy, strict=True) if a.report != b.report]
    flipped = sum([c.status for c in a.report.checks] != [c.status for c in b.report.checks] for a, b in changed)
    wall = [f"{median(g.report.timing['seconds'] for g in grades):.2f} s" for grades in (idle, busy)]
    figures = {
        "verdicts changed by load": share(flipped, len(idle)),
        "reports changed by load": share(len(changed), len(idle)),
        "median wall time of a grade: idle, busy": ", ".join(wall),
    }
    remarks = [f"Changed under load: {a.solution}, seed {a.report.seed}." for a, _ in changed]
    return Table(figures, {"load changes no report": not changed}, remarks)


def _remarks(solution: Solution, grades: Sequence[Grade]) -> Iterator[str]:
    if missed := [g.report for g in grades if not g.as_labelled]:
        first = missed[0].first_to_fix
        outcome = f"it fails “{first.name}”: {first.message}" if first else "no check fails it."
        yield f"Misjudged in {len(missed)} of {len(grades)}: {solution}. Under seed {missed[0].seed} {outcome}"
    margin, check = max((check.margin or 0, check.name) for g in grades for check in g.report.checks)
    if solution.right and margin > SMALL_MARGIN:
        yield f"Small margin: {solution} reached {margin:.0%} of the limit of “{check}”."
    if (seconds := max(g.seconds for g in grades)) > SLOW:
        yield f"Slow: {solution} took {seconds:.1f} s."
