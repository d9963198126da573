"""No grade leaves anything behind that changes a later one, and a failure of the model is never the student's."""

import random

import numpy
import pytest

from grader.execution.program import LOADING_STEPS
from grader.grading import grade
from grader.judging.model import model_program
from tests.grader.support import graded, written

RIGHT = "def total(xs): return sum(xs)"
TOTAL = """
    def total(xs) -> int:
        {body}

    exercise = Exercise(Function(total, {check}, {options}), runtime={runtime!r})
"""
GROWTH = 'Growth("Linear", 1, bound=linear(), families={"ones": lambda rng, n: ([1] * n,)}, sizes=(100, 800))'


def exercise(check, body="return sum(xs)", options="", runtime="wasm"):
    return written(TOTAL.format(body=body, check=check, options=options, runtime=runtime))


def test_loading_the_model_in_earlier_grades_costs_a_student_nothing():
    timed = exercise(GROWTH, runtime="numpy")  # whose model is loaded and measured again in every grade
    assert graded(timed, RIGHT).passed
    model_program(timed)._loading.spend(100 * LOADING_STEPS)
    assert graded(timed, RIGHT).passed


def test_a_checker_that_changes_its_arguments_changes_no_later_grade():
    emptying = "verify=lambda answer, xs: answer == sum(xs.pop() for _ in list(xs))"
    careless = exercise('Correct("Adds", 1, examples=[([1, 2],)])', options=emptying)
    assert [graded(careless, "def total(xs): return 0").score for _ in range(2)] == [0, 0]


def test_the_global_generators_follow_the_seed_and_are_left_as_they_were():
    inputs = "lambda rng, n: ([__import__('random').randrange(99), int(__import__('numpy').random.randint(99))],)"
    careless = exercise(f'Correct("Adds", 1, inputs={inputs})')
    reports = []
    for seed in (1, 2):
        random.seed(seed), numpy.random.seed(seed)
        reports.append(graded(careless, "def total(xs): return -1"))
        assert random.random() == random.Random(seed).random()
        assert numpy.random.random() == numpy.random.RandomState(seed).random()
    assert reports[0] == reports[1]


@pytest.mark.parametrize("body", ["raise ValueError", "raise SystemExit", "return total(xs)", "return 'many'"])
@pytest.mark.parametrize("check", [GROWTH, 'Correct("Adds", 1, examples=[([1, 2],)])'], ids=["measured", "asked"])
def test_a_failure_of_the_model_is_our_fault(check, body):
    assert [result.status for result in grade(exercise(check, body), RIGHT).checks] == ["error"]


@pytest.mark.parametrize("meter", ["in_place", "breach", "forks", "ranks", "repr"])
def test_an_author_may_give_a_meter_any_name(meter):
    counting = written(f"""
        from grader.authoring import count

        def reader(xs):
            return lambda i: count({meter!r}) or xs[i]

        def first(read) -> int:
            return read(0)

        once = AtMost("Reads once", 1, examples=[(InGuest(reader, [7]),)], meter={meter!r}, limit=lambda read: 1)
        exercise = Exercise(Function(first, once, expect=lambda read: 7))
    """)
    assert graded(counting, "def first(read): return read(0)").passed
    assert "made 2" in graded(counting, "def first(read): return read(0) and read(0)").checks[0].message
    assert "returned 8, but" in graded(counting, "def first(read): return read(0) + 1").checks[0].message
