"""A meter that cannot move must never yield a grade."""

import pytest

from grader.grading import grade
from tests.grader.support import failure, graded, written

CODE = """
from grader.authoring import count
class Row:
    def __init__(self, values):
        self.values = values
    def __len__(self):
        return len(self.values)
    def __getitem__(self, index):
        count("reads")
        return self.values[index]
class Tallied(Row):
    def __len__(self, name="lengths"):
        count(name)
        return len(self.values)
def size(values) -> int:
    return len(values)
plain = lambda rng, n: ([0] * n,)
items = lambda rng, n: (Items([0] * n),)
row = lambda rng, n: (InGuest(Row, [0] * n, plain=[0] * n),)
tallied = lambda rng, n: (InGuest(Tallied, [0] * n, plain=[0] * n),)
def growth(meter, **families):
    return Growth("C", 1, bound=constant(), meter=meter, families=families, sizes=(4, 16))
def at_most(meter, inputs, limit=0):
    return AtMost("C", 1, inputs=inputs, up_to=3, count=2, meter=meter, limit=lambda values: limit)
def mean(meter, inputs):
    return Mean("C", 1, cases=lambda rng: [inputs(rng, 3)], of=meter, bound=1, worse=2, high=2)
"""
RIGHT = "def size(values): return len(values)"


def exercise(check):
    return written(f"{CODE}exercise = Exercise(Function(size, {check}))")


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("growth('memory', lists=plain)", 'The meters here are "steps" and, in a Growth check, "bytes"'),
        ("growth('calls', lists=plain)", "a black box among the arguments"),
        ("growth('comparisons', opaque=items, lists=plain)", "on lists: that takes `Items`"),
        ("growth('reads', rows=row)", "stays at 0 in all of the model's runs"),
        ("at_most('read', row)", 'Did you mean "reads"?'),
        ("at_most('calls', plain)", "a black box"),
        ("at_most('multiplications', items)", "`Entries`"),
        ("at_most('bytes', plain)", "Only a Growth check"),
        ("mean('comparison', items)", 'Did you mean "comparisons"?'),
        ("mean('bytes', plain)", "Only a Growth check"),
    ],
)
def test_no_grade_rests_on_a_meter_that_counts_nothing(check, words):
    faulty = exercise(check)
    for _ in range(2):  # a check keeps its calibration between grades
        report = grade(faulty, RIGHT)
        assert report.faulty
        assert words in report.checks[0].evidence[0].text


@pytest.mark.parametrize("check", ["at_most('reads', row)", "at_most('comparisons', items)", "mean('reads', row)"])
def test_the_model_and_the_student_may_both_count_0(check):
    assert graded(exercise(check), RIGHT).passed
    assert failure(exercise(check), "def size(values): return len(sorted(values))").name == "C"


@pytest.mark.parametrize("check", ["growth('lengths', rows=tallied)", "at_most('lengths', tallied, 1)"])
def test_a_student_may_count_0_on_a_meter_that_only_the_models_runs_reveal(check):
    assert graded(exercise(check), "def size(row): return sum(1 for _ in row)").passed
