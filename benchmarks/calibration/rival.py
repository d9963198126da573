"""Our verdict on time complexity compared with that of big_O, which fits curves to native running times.

big_O gets the same input families and ranges of size as our checks, and the comparison favours it:

- It runs at its defaults, and again with repeats, as its manual does for quick functions.
- It would reuse one input, which a sort in place leaves sorted, so each call gets a copy of its own.
- Its best fit need only round to the bound's degree: n log n or n^1.4 is accepted as linear.
- A run that overflows the stack, or takes longer than TIMEOUT, counts as its verdict "too slow".
- Its time leaves out starting Python and importing, and it checks no answer, space or comparisons.

Times are CPU times. Ours is a grade by the same checks alone, in a process that has measured the model before.
The solutions run outside the sandbox here, so add only code that you have read.
"""

import __future__

import ast
import inspect
import io
import multiprocessing
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from math import inf, log
from pathlib import Path
from statistics import median
from types import ModuleType
from typing import Any

import big_o
import click
from pebble import ProcessPool

from benchmarks.calibration.corpus import Solution, failures, time_checks
from benchmarks.calibration.table import Table, progress, share
from grader.checks.cost.growth import Growth
from grader.grading import grade_some
from grader.inputs.draws import Draws, Family
from grader.spec.catalogue import find
from grader.spec.loading import load

TIMEOUT = 60  # seconds
OURS = "Algomark"
REPEATS = {"big_O at its defaults": 1, "big_O with 3 timings of 3 calls": 3, "big_O with 5 timings of 5 calls": 5}
_DEGREES = {"Constant": 0, "Logarithmic": 0, "Linear": 1, "Linearithmic": 1, "Quadratic": 2, "Cubic": 3}


@dataclass(frozen=True)
class Opinion:
    judge: str
    solution: Solution
    fast_enough: bool
    seconds: float

    @property
    def is_right(self) -> bool:
        return self.fast_enough == self.solution.fast_enough


def opinions(solutions: Sequence[Solution], seeds: Sequence[int]) -> Iterator[Opinion]:
    """One judge at a time, on the solutions whose labels say whether they meet a bound on time."""
    runs = [(solution, seed) for seed in seeds for solution in solutions if solution.fast_enough is not None]
    with ProcessPool(1, context=multiprocessing.get_context("spawn")) as pool:

        def theirs(solution: Solution, seed: int, repeats: int) -> tuple[bool, float]:
            future = pool.schedule(_theirs, [solution.exercise.slug, solution.source, seed, repeats], {}, TIMEOUT)
            try:
                return future.result()
            except TimeoutError:
                return False, TIMEOUT

        for solution, seed in progress(runs, "Against big_O"):
            try:
                given = [Opinion(judge, solution, *theirs(solution, seed, n)) for judge, n in REPEATS.items()]
            except Exception as error:  # it may need a newer Python than this one
                click.echo(f"Left out for every judge: run natively, {solution} raises {error!r}.")
                continue
            yield from (Opinion(OURS, solution, *_ours(solution, seed)), *given)


def comparison(given: Sequence[Opinion]) -> Table:
    by_judge = {judge: [o for o in given if o.judge == judge] for judge in (OURS, *REPEATS)}
    right = {judge: sum(o.is_right for o in own) for judge, own in by_judge.items()}
    seconds = {judge: median(o.seconds for o in own) for judge, own in by_judge.items()}
    figures, targets = {}, {}
    for judge, own in by_judge.items():
        false_failures = sum(o.solution.right and not o.is_right for o in own)
        figures[f"{judge}: right verdicts"] = share(right[judge], len(own))
        figures[f"{judge}: right code failed"] = share(false_failures, sum(o.solution.right for o in own))
        figures[f"{judge}: median time"] = f"{seconds[judge]:.3f} s"
    for judge in REPEATS:
        targets[f"right more often than {judge}"] = right[OURS] > right[judge]
        targets[f"at most half the median time of {judge}"] = seconds[OURS] <= seconds[judge] / 2
    remarks = dict.fromkeys(f"{o.judge} misjudged {o.solution}." for o in given if not o.is_right)
    return Table(figures, targets, sorted(remarks))


def _ours(solution: Solution, seed: int) -> tuple[bool, float]:
    exercise, started = solution.exercise, time.process_time()
    wanted = [check for _, check in time_checks(exercise)]
    checks = [(function, check) for function, check in exercise.checks if check in wanted]
    report = grade_some(exercise, solution.source, checks, seed)
    return not failures(report), time.process_time() - started


def _theirs(slug: str, source: str, seed: int, repeats: int) -> tuple[bool, float]:
    checks = time_checks(load(find(slug)))
    sys.stdin = io.StringIO()
    with Path(os.devnull).open("w", encoding="utf-8") as sink, redirect_stdout(sink):
        module = _imported(source)
        sys.setrecursionlimit(10**5)
        started = time.process_time()
        try:
            fast_enough = all(
                _within_bound(getattr(module, name), check, family, Draws(seed), repeats)
                for name, check in checks
                for family in check.families.values()
            )
        except RecursionError:
            fast_enough = False
        return fast_enough, time.process_time() - started


def _imported(source: str) -> ModuleType:
    """As in the sandbox, a top-level statement that fails, such as a demo's `input()`, is skipped."""
    module = sys.modules["submission"] = ModuleType("submission")
    flags = __future__.annotations.compiler_flag
    for statement in ast.parse(source).body:
        with suppress(Exception):
            exec(compile(ast.Module([statement], []), "submission.py", "exec", flags), vars(module))
    return module


def _within_bound(function: Callable[..., Any], check: Growth, family: Family, rng: Draws, repeats: int) -> bool:
    def copies(size: int) -> list[Any]:
        packed = pickle.dumps(family(rng, int(size)))
        return [pickle.loads(packed) for _ in range(repeats**2)]

    def call(unused: list[Any]) -> Any:
        result = function(*unused.pop())
        return list(result) if inspect.isgenerator(result) else result

    low, high = check.sizes[0], check.sizes[-1]
    best, _ = big_o.big_o(call, copies, min_n=low, max_n=high, n_repeats=repeats, n_timings=repeats)
    shape = type(best).__name__
    degree = best.coefficients()[1] if shape == "Polynomial" else _DEGREES.get(shape, inf)
    return bool(degree < round(log(check.bound.of(high) / check.bound.of(low), high / low)) + 0.5)
