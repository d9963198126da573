from fractions import Fraction
from itertools import product

import pytest

from grader.sandbox.guest.collisions import collides
from tests.grader.support import failure, graded, written

P = 2**61 - 1
SAME = [k * P for k in range(5000)]
ECHO = """
def echo(items: list[int]) -> set[int]:
    return set(items)

exercise = Exercise(Function(echo, Correct("Same", 1, examples=[([1, 2],)])))
"""


@pytest.mark.parametrize(
    "value",
    [
        SAME,
        [[k] for k in SAME],
        [(k, number) for number, k in enumerate(SAME)],
        dict(enumerate(SAME)),
        [Fraction(k + 1, 2) for k in SAME],
        list(product((-1, -2), repeat=12)),
        [2.0 ** (61 * e) for e in range(-16, 16)] * 10_000,
        SAME[:1000] * 40,
    ],
    ids=range(8),
)
def test_values_with_one_hash_are_noticed(value):
    assert collides(value)


@pytest.mark.parametrize(
    "value",
    [
        [P] * 50_000,
        [[0, 1]] * 50_000,
        [-1, -2, 0.5] * 20_000,
        [2**k for k in range(5000)],
        [Fraction(1, 2**k) for k in range(1000)],
        list(product(range(-2, 3), repeat=6)),
    ],
    ids=range(6),
)
def test_ordinary_answers_are_not(value):
    assert not collides(value)


@pytest.mark.parametrize("kind", ["set", "list", "dict.fromkeys", "lambda keys: [frozenset(keys)]"])
def test_the_report_names_the_cause(kind):
    source = f"def echo(items): return ({kind})(k * {P} for k in range(40_000))"
    assert "the same hash" in failure(written(ECHO), source).message


def test_an_exercise_may_ask_for_such_values():
    code = ECHO.replace("set[", "list[").replace("set(", "list(").replace("[1, 2]", f"[k * {P} for k in range(5000)]")
    assert graded(written(code), "def echo(items): return items").passed
