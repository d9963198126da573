import pytest

from grader.grading import grade
from tests.grader.support import failure, graded, written

LARGEST = """
def largest(numbers, exceeds) -> int:
    return next(x for x in numbers if not exceeds(x))
def asking(numbers, top):
    return numbers, Box(lambda rng, x: top > x, f"lambda x: {top} > x")
exercise = Exercise(Function(
    largest,
    Relies("Asks the box", misleading=lambda rng: asking(rng.sample(range(99), 9), 0)),
    Correct("Finds it", 1, examples=[asking([1, 3, 2], 3)]),
    expect=lambda numbers, exceeds: max(numbers),
))
"""


def test_code_that_asks_the_box_passes():
    assert graded(written(LARGEST), "def largest(xs, exceeds): return min(x for x in xs if not exceeds(x))").passed


@pytest.mark.parametrize(("first", "seen"), [("pass", "never called"), ("exceeds(0)", "although the black box lied")])
def test_a_search_of_ones_own_fails_with_or_without_a_dummy_call(first, seen):
    assert seen in failure(written(LARGEST), f"def largest(xs, exceeds): {first}; return max(xs)").message


def test_inputs_without_a_box_are_the_exercises_fault():
    exercise = written(LARGEST.replace("asking(rng.sample(range(99), 9), 0)", "([1], None)"))
    assert grade(exercise, exercise.model).faulty
