"""Source, exercise and seed in; report out."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from grader.checks.rules import restrictions_of
from grader.errors import SubmissionError, UsageError
from grader.execution import causes
from grader.execution.program import Program
from grader.grading.running import Checks, Runner
from grader.grading.scoring import UNLOADED, cannot_run, result_of
from grader.report import CheckResult, Confirmation, Kind, Report
from grader.sandbox import prepare, with_guests
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED, derive
from grader.version import __version__


def grade(
    exercise: Exercise,
    source: str,
    *,
    seed: int = DEFAULT_SEED,
    only: Kind | None = None,
    earlier: Sequence[Confirmation] = (),
) -> Report:
    """Nothing that the student's code does makes this raise. A fault of ours is a check's "error" status.

    `earlier` are the `failed_confirmations` of the student's earlier attempts under this seed, oldest first.
    """
    checks = [(function, check) for function, check in exercise.checks if only in (None, check.kind)]
    if not checks:
        raise UsageError(f"{exercise.slug} has no check of the kind {only}, so there is nothing to grade.")
    return grade_some(exercise, source, checks, seed, earlier)


def grade_some(
    exercise: Exercise, source: str, checks: Checks, seed: int, earlier: Sequence[Confirmation] = ()
) -> Report:
    return with_runner(exercise, source, seed, lambda runner: runner.run(checks, earlier))


def refused(exercise: Exercise, error: SubmissionError, seed: int = DEFAULT_SEED) -> Report:
    """The report for a file that holds no code to run."""
    verdicts = cannot_run([check for _, check in exercise.checks], UNLOADED, str(error), [])
    results = [result_of(function, check, verdicts[check]) for function, check in exercise.checks]
    return replace(_report(exercise, seed, results), loaded=False)


def with_runner(
    exercise: Exercise, source: str, seed: int, results: Callable[[Runner], list[CheckResult]], also: Sequence[str] = ()
) -> Report:
    """Load the source into the sandbox, and report the `results` that a runner of it gives. They may use `also`."""
    runtime = prepare(exercise.runtime)

    def work() -> Report:
        started = time.perf_counter()
        load_seed, restrictions = derive(seed, "load") % 2**32, restrictions_of(exercise)
        program = Program(runtime, source, exercise.names, load_seed, restrictions=restrictions, also=also)
        with closing(program):
            runner = Runner(exercise, program, seed)
            report = _report(exercise, seed, results(runner))
        return replace(
            report,
            notes=causes.notes(program),
            loaded=any(program.names.get(name) is not None for name in exercise.names),
            failed_confirmations=runner.failed_confirmations,
            versions=report.versions | {"runtime": runtime.build},
            timing={"seconds": round(time.perf_counter() - started, 4)} | runner.seconds,
        )

    return with_guests(work)


def _report(exercise: Exercise, seed: int, results: list[CheckResult]) -> Report:
    versions = {"algomark": __version__, "exercise": exercise.snapshot.digest}
    return Report(exercise=exercise.slug, title=exercise.title, seed=seed, checks=results, versions=versions)
