"""Tests an exercise as the exercise tests a student."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from grader.errors import SandboxError
from grader.spec.exercise import Exercise
from grader.spec.loading import located
from grader.verification import advice, checkers, mutation, rendering, rules, shortcuts, solutions, statement
from grader.verification.result import Finding, Verification

__all__ = ["SEEDS", "Verification", "verify"]

SEEDS = 3


def verify(exercise: Exercise, *, seeds: int = SEEDS, mutate: bool = False) -> Verification:
    """Grade the exercise's own solutions under the seeds 1 to `seeds`. An author's mistake is a finding."""
    result = Verification(exercise=exercise.slug, title=exercise.title, version=exercise.snapshot.digest)
    findings = _guarded(lambda: _describable(exercise))
    if findings:
        return replace(result, findings=findings)

    trials, findings = solutions.grade_all(exercise, range(1, seeds + 1))
    findings += rendering.examine(exercise.snapshot)
    findings += _guarded(lambda: rules.examine(exercise))
    model = trials[0]
    if model.as_expected:  # everything else rests on the model
        findings += _guarded(lambda: statement.examine(exercise, [trial for trial in trials if trial.is_right]))
        findings += _guarded(lambda: checkers.examine(exercise))
        findings += advice.examine(exercise, trials)
        tried, paying = shortcuts.examine(exercise)
        result, findings = replace(result, shortcuts=tried), findings + paying
        if mutate:
            mutants, faults = mutation.examine(exercise, model.reports[-1])
            result, findings = replace(result, mutation=mutants), findings + faults
    return replace(
        result,
        checks=[
            {"name": check.name, "function": function.name, "kind": check.kind, "points": check.points}
            | ({"margin": advice.thinnest_margin(trials, position)[0]} if check.rule else {})
            for position, (function, check) in enumerate(exercise.checks)
        ],
        solutions=[trial.row(exercise) for trial in trials],
        findings=sorted(dict.fromkeys(findings), key=lambda finding: finding.level != "problem"),
        timing={trial.name: round(min(trial.seconds), 3) for trial in trials},
    )


def _describable(exercise: Exercise) -> list[Finding]:
    """Raises if the site could not show the exercise, as when its model cannot be cut out as one file."""
    exercise.describe()
    return []


def _guarded(examine: Callable[[], Iterable[Finding]]) -> list[Finding]:
    try:
        return list(examine())
    except SandboxError:
        raise
    except Exception as error:
        return [Finding.of_cause(located(error))]
