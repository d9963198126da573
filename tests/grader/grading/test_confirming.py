"""A pass is confirmed on inputs that depend on the code, and a failed confirmation cannot be shaken off."""

import json
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from grader.checks.base import RunnableCheck
from grader.grading.confirming import ATTEMPTS, RERUNS
from grader.judging.verdict import Verdict
from grader.report import Confirmation, Report
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.statistics.sequential import FALSE_FAILURE
from tests.grader.support import graded, written

ECHO = """
def echo(n) -> int:
    return n
drawn = []
def number(rng, size=0):
    drawn.append(rng.randrange(10**9))
    return (drawn[-1],)
exercise = Exercise(Function(echo, {check}))
"""
CORRECT = 'Correct("Echoes", 1, inputs=number, count=2)'
GROWTH = 'Growth("Echoes", 1, bound=linear(), families={"any": number}, sizes=(1, 2))'
RATE = 'ErrorRate("Echoes", 1, cases=lambda rng: [number(rng)], bound=0.1)'


@pytest.mark.parametrize("check", [CORRECT, GROWTH, RATE], ids=["Correct", "Growth", "ErrorRate"])
def test_excluding_every_input_of_earlier_attempts_never_passes(check):
    exercise = written(ECHO.format(check=check))
    known = exercise.functions[0].model.__globals__["drawn"]
    assert graded(exercise, exercise.model).passed
    for _ in range(3):
        report = graded(exercise, f"def echo(n): return n if n in {known} else -1")
        assert [failed.check for failed in report.failed_confirmations] == ["Echoes"]
        assert report.score == 0


def sometimes_wrong(version):
    return f"def echo(n):\n    version = {version * 'True and '}True\n    return -1 if n % 7 == 5 else n\n"


@pytest.fixture(scope="module")
def attempts():
    """An exercise, a seed whose fixed inputs miss the fault, and versions of the code that do and do not get by."""
    exercise = written(ECHO.format(check=CORRECT))
    for seed in range(20):
        reports = {source: graded(exercise, source, seed=seed) for source in map(sometimes_wrong, range(12))}
        caught = next((source for source, report in reports.items() if report.failed_confirmations), None)
        lucky = next((source for source, report in reports.items() if report.passed), None)
        if caught and lucky:
            return exercise, seed, caught, lucky
    raise AssertionError("no seed shows both")


def test_comments_and_layout_change_no_input(attempts):
    exercise, seed, caught, _ = attempts
    reformatted = "# Try again.\n\n" + caught.replace("    ", "\t").replace("n % 7", "(n%7)")
    assert graded(exercise, reformatted, seed=seed) == graded(exercise, caught, seed=seed)


def test_a_failed_confirmation_is_run_again_until_the_fault_is_fixed(attempts):
    exercise, seed, caught, lucky = attempts
    earlier = graded(exercise, caught, seed=seed).failed_confirmations
    again = graded(exercise, lucky, seed=seed, earlier=earlier)
    assert not again.passed
    assert again.failed_confirmations == earlier
    assert graded(exercise, exercise.model, seed=seed, earlier=earlier).passed


def test_it_is_stored_for_staff_alone_and_a_report_without_it_loads(attempts):
    exercise, seed, caught, _ = attempts
    report = graded(exercise, caught, seed=seed)
    stored = json.loads(json.dumps(report.to_dict()))
    assert Report.from_dict(stored) == report
    assert report.failed_confirmations[0].digest not in json.dumps(report.for_student().to_dict())
    del stored["failed_confirmations"]
    assert Report.from_dict(stored) == replace(report, failed_confirmations=[])


def test_all_passes_share_one_risk_however_many_attempts_failed():
    judges = []

    @dataclass(eq=False)
    class Noting(RunnableCheck):
        kind: ClassVar = "error_rate"
        statistical: ClassVar = True
        detail = ""

        def run(self, judge):
            judges.append(judge)
            return Verdict("passed", "")

    plain = written(ECHO.format(check=CORRECT))
    exercise = Exercise(Function(plain.functions[0].model, Noting("One"), Noting("Two")))
    exercise.snapshot = plain.snapshot
    earlier = [Confirmation("echo", name, str(n), (n,)) for n in range(50) for name in ("One", "Two")]
    assert graded(exercise, plain.model, earlier=earlier).passed
    [first], [each] = ({judge.risk for judge in judges if judge.confirming is which} for which in (False, True))
    assert 2 * (first + ATTEMPTS * each) == pytest.approx(FALSE_FAILURE, rel=1e-9)  # any attempt's may be rerun
    assert len({judge.seeds for judge in judges}) == len(judges) == 2 * (2 + RERUNS)
    assert [judge.confirming for judge in judges[:5]] == [False, True, True, True, True]
    assert [judge.constants for judge in judges[1:4]] == [(49,), (48,), (47,)]


def test_a_mean_cost_whose_cases_are_all_fixed_has_nothing_to_confirm():
    exercise = written("""
    def toss(coin) -> bool:
        return coin()
    cheap = Mean("Cheap", 1, cases=lambda rng: [(Coin(0.5),)], of="calls", bound=1, worse=3, high=4)
    exercise = Exercise(Function(toss, cheap))
    """)
    assert graded(exercise, exercise.model).passed


def test_being_slow_on_the_only_drawn_case_is_left_to_the_check_on_time():
    rate = 'ErrorRate("Rate", 1, cases=lambda rng: [(-1,), (-2 - rng.randrange(10**9),)], bound=0.1)'
    report = graded(written(ECHO.format(check=f"{rate}, {GROWTH}")), "def echo(n):\n while n < -1: pass\n return n")
    assert [check.status for check in report.checks] == ["passed", "failed"]
