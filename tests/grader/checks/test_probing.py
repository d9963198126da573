"""Answers on a check's families: at sizes in between, on untimed families, and never on an invalid input."""

import pytest

from grader.errors import ExerciseError
from grader.formats import render
from tests.grader.support import failure, graded, written

DOUBLE = """
def double(numbers: list[int]) -> list[int]:
    {guard}
    return [2 * number for number in numbers]
def numbers(rng, n):
    return ([rng.randrange(9) for _ in range(n)],)
exercise = Exercise(Function(
    double,
    Correct("Doubles", 1, inputs=lambda rng, size: numbers(rng, {length}), up_to=5),
    Growth("Linear", 1, bound=linear(), families={{"digits": numbers}}, sizes=(128, 512, 2048), {options}),
))
"""


def exercise(guard="", length="size", options=""):
    return written(DOUBLE.format(guard=guard, length=length, options=options))


def wrong_if(condition):
    return f"def double(a): return [2 * x for x in a[:-1]] + [-1] if {condition} else [2 * x for x in a]"


@pytest.mark.parametrize("condition", ["30 < len(a) < 50", "600 < len(a) <= 620", "len(a) > 5 and len(a) & len(a) - 1"])
def test_a_size_that_is_not_measured_is_met(condition):
    check = failure(exercise(), wrong_if(condition))
    assert check.name == "Doubles"
    assert check.message.startswith("On digits with n = ")


def test_a_long_wrong_answer_is_explained_and_folded():
    report = graded(exercise(), wrong_if("len(a) > 300"))
    assert report.first_to_fix.message.startswith("On digits with n = 308, ")
    assert "They first differ at index 307: -1 should be " in report.first_to_fix.message
    assert "<summary><code>double([" in render(report, "html")


@pytest.mark.parametrize(
    "limited",
    [{"guard": "assert len(numbers) < 6 or len(numbers).bit_count() == 1"}, {"length": "2 ** size"}],
    ids=["by the model", "by the other inputs"],
)
def test_code_may_rely_on_sizes_that_the_exercise_keeps_to(limited):
    assert graded(exercise(**limited), wrong_if("len(a) > 40 and len(a) & len(a) - 1")).passed


@pytest.mark.parametrize(
    ("length", "sizes", "promise"),
    [("8 * size", "(128, 512, 2048)", "len(a) % 8 == 0"), ("3**size", "(81, 243, 2187)", "3**9 % len(a) == 0")],
)
def test_code_may_rely_on_a_factor_or_a_power_that_all_inputs_have(length, sizes, promise):
    code = DOUBLE.format(guard="", length=length, options="").replace("(128, 512, 2048)", sizes)
    assert graded(written(code), wrong_if(f"len(a) > 300 and not {promise}")).passed


def test_untimed_families_have_their_answers_checked_but_not_their_cost():
    both = exercise(options='untimed={"negatives": lambda rng, n: ([-1] * n,)}')
    assert failure(both, wrong_if("len(a) > 1000 and a[0] < 0")).message.startswith("On negatives with n = 1,004")
    report = graded(both, "def double(a): return [2 * x for x in a if x >= 0 or a[: len(a) // 4].count(x) + 1]")
    assert report.passed
    assert [curve.family for curve in report.checks[1].evidence] == ["digits"]


def test_an_untimed_family_needs_a_name_of_its_own():
    with pytest.raises(ExerciseError, match="names of its own"):
        exercise(options='untimed={"digits": numbers}')


def test_long_answers_in_any_order_are_told_apart_by_their_length():
    source = "def duplicates(xs): return [x for x, n in __import__('collections').Counter(xs[:300]).items() if n > 1]"
    assert ", and should be 152." in failure("find-duplicates", source).message
