"""Runs an exercise's checks on a submission, and decides what each failure holds back."""

import random
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from grader.checks.check import Check, Verdict
from grader.errors import SubmissionError
from grader.execution import causes
from grader.execution.program import Program, SlowToLoad
from grader.judging.judge import Findings, Judge
from grader.report import KINDS, CheckResult, Kind, Report
from grader.report.evidence import Line, Note
from grader.sandbox import prepare, with_guests
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.spec.loading import located
from grader.statistics.seeds import DEFAULT_SEED, derive
from grader.statistics.sequential import FALSE_FAILURE
from grader.version import __version__

Checks = Sequence[tuple[Function, Check]]

_UNLOADED = "The file could not be loaded."
_SLOW_TO_LOAD = (
    "The code at the file's top level takes too long, and it runs again for each fresh start. "
    "Compute less outside the functions."
)
UNLOCKS = " Mending this unlocks"
_HELD_BACK = Verdict("skipped", "This is checked once the answers are right.")
_VOIDED = Verdict("skipped", "A broken rule voids these points.")
_KIND_NAMES = {"rules": "rules", "correctness": "correctness", "error_rate": "error rate", "complexity": "complexity"}


def grade(exercise: Exercise, source: str, *, seed: int = DEFAULT_SEED, only: Kind | None = None) -> Report:
    """Nothing that the student's code does makes this raise. A fault of ours is a check's "error" status."""
    checks = [(function, check) for function, check in exercise.checks if only in (None, check.kind)]
    return with_program(exercise, source, seed, lambda program: run_checks(exercise, program, checks, seed))


def refused(exercise: Exercise, error: SubmissionError, seed: int = DEFAULT_SEED) -> Report:
    """The report for a file that holds no code to run."""
    verdicts = _cannot_run(exercise.checks, _UNLOADED, str(error), [])
    results = [_result(function, check, verdicts[check]) for function, check in exercise.checks]
    return replace(_report(exercise, seed, results), loaded=False)


def with_program(exercise: Exercise, source: str, seed: int, results: Callable[[Program], list[CheckResult]]) -> Report:
    """Load the source into the sandbox, and report on what `results` makes of it."""
    runtime = prepare(exercise.runtime)

    def work() -> Report:
        started = time.perf_counter()
        with closing(Program(runtime, source, exercise.names, derive(seed, "load") % 2**32)) as program:
            report = _report(exercise, seed, results(program))
        return replace(
            report,
            notes=causes.notes(program),
            loaded=any(program.names.get(name) is not None for name in exercise.names),
            versions=report.versions | {"runtime": runtime.build},
            timing={"seconds": round(time.perf_counter() - started, 4)} | program.seconds,
        )

    state = random.getstate()  # the model draws from the global generator, which belongs to the caller
    try:
        return with_guests(work)
    finally:
        random.setstate(state)


def run_checks(exercise: Exercise, program: Program, checks: Checks, seed: int) -> list[CheckResult]:
    verdicts: dict[tuple[str, Check], Verdict] = {}
    for name in exercise.names:
        own = sorted(((f, check) for f, check in checks if f.name == name), key=lambda pair: KINDS.index(pair[1].kind))
        verdicts |= {(name, check): verdict for check, verdict in _verdicts(exercise, program, own, seed).items()}
    results = [_result(function, check, verdicts[function.name, check]) for function, check in checks]
    if not program.names:  # one cause, so one failure
        first = next((result for result in results if result.status == "failed"), None)
        skipped = {"status": "skipped", "message": _UNLOADED, "summary": _UNLOADED, "evidence": []}
        return [result if result is first else replace(result, **skipped) for result in results]  # type: ignore[arg-type]
    return results


def risk_of_each_check(exercise: Exercise) -> float:
    return FALSE_FAILURE / max(1, sum(check.statistical for _, check in exercise.checks))


def _verdicts(exercise: Exercise, program: Program, checks: Checks, seed: int) -> dict[Check, Verdict]:
    """The checks of one function, in the order of their kinds."""
    if not checks:
        return {}
    name = checks[0][0].name
    if cause := causes.missing(program, name, exercise.names):
        return _cannot_run(checks, f"`{name}` was not found." if program.names else _UNLOADED, *cause)
    risk = risk_of_each_check(exercise)
    verdicts: dict[Check, Verdict] = {}
    findings = Findings()
    for function, check in checks:
        failed = {earlier.kind for earlier, verdict in verdicts.items() if verdict.status == "failed"}
        if check.kind != "rules" and "rules" in failed:
            verdicts[check] = _VOIDED
        elif check.kind in ("error_rate", "complexity") and "correctness" in failed:
            verdicts[check] = _HELD_BACK
        elif check.kind == "complexity" and findings.never_right:
            verdicts[check] = Verdict("skipped", "This is checked once it is right on some hard input.")
        else:
            judge = Judge(exercise, function, program, derive(seed, name, check.name), risk, findings)
            started = time.perf_counter()
            verdicts[check] = _run(check, judge)
            program.seconds[f"{name}: {check.name}"] = round(time.perf_counter() - started, 4)
            if verdicts[check].wrong_answer and (owner := _correctness_check(checks, function)):
                later = {other: _HELD_BACK for _, other in checks if other.kind in ("error_rate", "complexity")}
                return _with_consequences(verdicts | later | {owner: verdicts[check]})
    return _with_consequences(verdicts)


def _correctness_check(checks: Checks, function: Function) -> Check | None:
    """Where a wrong answer belongs that turned up while something else was being measured."""
    found = [(owner is not function, check) for owner, check in checks if check.kind == "correctness"]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _run(check: Check, judge: Judge) -> Verdict:
    random.seed(derive(judge.seed, "model"))
    try:
        return check.run(judge)
    except SlowToLoad:
        return Verdict("failed", _SLOW_TO_LOAD, own_hint=False)
    except Exception as error:
        cause = Note(text=f"{located(error)}\n\n{''.join(traceback.format_exception(error))}", audience="staff")
        return Verdict("error", "The grader broke down on this check. That is not your fault.", evidence=[cause])
    finally:
        judge.close()


def _with_consequences(verdicts: dict[Check, Verdict]) -> dict[Check, Verdict]:
    """Void the points beside a broken rule, and tell the first failure what mending it unlocks."""
    failed = [check for check, verdict in verdicts.items() if verdict.status == "failed"]
    if failed and failed[0].kind == "rules":
        verdicts |= {check: _VOIDED for check in verdicts if check.points and check not in failed}
    held = [check for check, verdict in verdicts.items() if verdict.status == "skipped" and check.points]
    if failed and held:
        kinds = list(dict.fromkeys(_KIND_NAMES[check.kind] for check in held))
        listed = " and ".join(filter(None, [", ".join(kinds[:-1]), kinds[-1]]))
        unlocks = f"{UNLOCKS} {sum(check.points for check in held):g} more points, for {listed}."
        first = verdicts[failed[0]]
        message = (first.message or first.summary) + unlocks
        verdicts[failed[0]] = replace(first, summary=first.summary + unlocks, message=message)
    return verdicts


def _cannot_run(checks: Checks, summary: str, message: str, lines: list[Line]) -> dict[Check, Verdict]:
    """The first correctness check fails with the cause, and the rest are skipped."""
    first = min((check for _, check in checks), key=lambda check: check.kind != "correctness")
    failure = Verdict("failed", summary, message, [Note(text="Look here.", lines=lines)] if lines else [], False)
    return {check: failure if check is first else Verdict("skipped", summary) for _, check in checks}


def _result(function: Function, check: Check, verdict: Verdict) -> CheckResult:
    return CheckResult(
        name=check.name,
        function=function.name,
        kind=check.kind,
        status=verdict.status,
        score=check.points if verdict.status == "passed" else 0,
        max_score=check.points,
        summary=verdict.summary,
        message=verdict.message or verdict.summary,
        hint=check.hint if verdict.status == "failed" and verdict.own_hint else "",
        evidence=verdict.evidence,
        margin=verdict.margin and round(verdict.margin, 3),
    )


def _report(exercise: Exercise, seed: int, results: list[CheckResult]) -> Report:
    versions = {"algomark": __version__, "exercise": exercise.snapshot.digest}
    return Report(exercise=exercise.slug, title=exercise.title, seed=seed, checks=results, versions=versions)
