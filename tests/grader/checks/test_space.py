import re

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.errors import ExerciseError
from tests.grader.support import built_in, failure, graded, solution, written

RIGHT = solution("edit-distance", "one_row")
TOTAL = """
def total(items: list[int]) -> int:
    return sum(items)

exercise = Exercise(Function(total, Growth(
    "Small", 1, meter="bytes", bound=constant(), families={"ones": lambda rng, n: ([1] * n,)}, sizes=(64, 512, 4096), %s
)))
"""
DICT_ROWS = """
def edit_distance(u, v):
    old = {(0, j): j for j in range(len(v) + 1)}
    for i, a in enumerate(u, 1):
        new = {(i, 0): i}
        for j, b in enumerate(v, 1):
            new[i, j] = min(old[i - 1, j] + 1, new[i, j - 1] + 1, old[i - 1, j - 1] + (a != b))
        old = new
    return old[len(u), len(v)]
"""
RECURSIVE_ROWS = """
from dataclasses import dataclass
from enum import Enum
class Edit(Enum):
    KEEP, CHANGE = 0, 1
@dataclass
class Costs:
    change: int = Edit.CHANGE.value
def cells(above, a, v, cost=Costs().change):
    yield (left := above[0] + 1)
    for j, b in enumerate(v):
        yield (left := min(left + 1, above[j + 1] + 1, above[j] + cost * (a != b)))
def row(u, i, v):
    return list(cells(row(u, i - 1, v), u[i - 1], v)) if i else list(range(len(v) + 1))
def edit_distance(u, v):
    return row(u, len(u), v)[-1]
"""
FULL_TABLE = solution("edit-distance", "full_table_preallocated")


@pytest.mark.parametrize(
    "source",
    [
        DICT_ROWS,
        RECURSIVE_ROWS,
        f"{RIGHT}\nwords = ['ab' * k for k in range(999)]\nfor w in words[:9]: print(edit_distance(w, 'a'))",
        f"{RIGHT}\nclass Tests:\n    data = [0] * 10**6",
        f"{FULL_TABLE}\nprint(edit_distance('a', 'b'))\n{RIGHT}",
        f"ONE = [1] * 256\n{RIGHT.replace('1 + min', 'ONE[0] + min')}",
        f"ONE = len([0] * 10**6) // 10**6\n{RIGHT.replace('1 + min', 'ONE + min')}",
    ],
    ids=["dict rows", "recursion", "demo", "unused class", "first draft", "small table", "freed"],
)
def test_right_code_has_room(source):
    report = graded("edit-distance", source, only="complexity")
    assert report.passed
    assert report.checks[-1].margin < 0.8


@pytest.mark.parametrize(
    "source",
    [
        "T = [0] * 10**5\ndef total(a): return T[0] + sum(a)",
        "def total(a, t=[0] * 10**5): return sum(a)",
        "def total(a): return bytearray(10**5)[0] + sum(a)",
        "import math\nmath.t = [0] * 10**5\ndef total(a): return sum(a)",
        "import functools\n@functools.cache\ndef t(): return [0] * 10**5\nt()\ndef total(a): return t()[0] + sum(a)",
        "import io, sys\nT = []\nclass Late(io.StringIO):\n def __del__(_): T.append(bytearray(10**5))\n"
        "sys.stdout = Late()\ndef total(a): return sum(a) + (T[0][0] if T else 0)",
    ],
    ids=["top level", "default", "in the call", "another module", "cache", "finalizer"],
)
def test_a_fixed_table_counts(source):
    assert "The limit is 50,000 bytes." in failure(written(TOTAL % "max_bytes=50_000"), source).message


@pytest.mark.parametrize(
    "source",
    [
        "def total(a): return [bytearray(300_000), sum(a[:] + [0] * 9 * len(a))][1]",
        "def total(a):\n def go(rest): return next(rest, 0) and 1 + go(rest)\n return go(iter(a))",
        "import sys\ndef total(a):\n def go(rest): return next(rest, 0) and 1 + go(rest)\n"
        " try:\n  sys._getframe().f_trace = lambda *_: 1 / 0\n  len(a)\n except ZeroDivisionError: pass\n"
        " return go(iter(a))",
    ],
    ids=["behind a table", "in frames", "after a failing trace function"],
)
def test_hidden_growth_is_seen(source):
    assert "grew faster" in failure(written(TOTAL % ""), source).summary


def test_the_default_is_generous_and_has_an_end():
    exercise, source = written(TOTAL % ""), "def total(a): return bytearray(%d)[0] + sum(a)"
    assert graded(exercise, source % 900_000).checks[0].margin == pytest.approx(0.9, abs=0.01)
    assert "The limit is 1,000,000 bytes" in failure(exercise, source % 1_100_000).message


def test_deep_recursion_is_within_linear_space():
    exercise = written(TOTAL.replace("constant()", "linear()") % "")
    assert graded(exercise, "def total(a, i=0): return a[i] + total(a, i + 1) if i < len(a) else 0").passed


def test_verify_shows_the_margin():
    output = CliRunner().invoke(main, ["verify", "edit-distance", "--seeds", "1"]).stdout
    assert re.search(r"Uses O\(n \+ m\) space \(10\); right solutions reach \d+% of what would fail", output)


def test_the_default_never_fails_the_model():
    exercise = written(TOTAL.replace("sum(items)", "bytearray(3 * 10**6)[0] + sum(items)") % "")
    assert graded(exercise, exercise.model).passed


def test_the_statement_and_the_detail_give_the_limit():
    described = built_in("edit-distance").describe()
    for text in (described["statement"], described["checks"][-1]["detail"]):
        assert "at most 36,000 bytes at n + m = 40, 60,000 bytes at n + m = 120 and 144,000 bytes" in text


@pytest.mark.parametrize("argument", ["max_bytes=-1", "max_bytes='1 MB'", "max_bytes=lambda n: None"])
def test_a_bad_limit_is_refused(argument):
    with pytest.raises(ExerciseError, match="positive number"):
        written(TOTAL % argument)
