"""Each small exercise has a hole, which one change closes."""

from pathlib import Path

import pytest

from grader.errors import ExerciseError
from grader.verification import Verification, shortcuts, text
from tests.grader.support import written

NEGATIVE = """
def has_negative(numbers: list[int]) -> bool:
    return min(numbers, default=0) < 0

def small(rng, size):
    return (rng.list(lambda: rng.randint(-1, 9), size),)

exercise = Exercise(Function(
    has_negative,
    Correct("Right", 1, inputs=small, up_to=8, tiny=9, count=9),
    Growth("Fast", 1, bound=linear(), sizes=(64, 256), families={
        "none": lambda rng, n: ([1] * n,), "other": lambda rng, n: (HOLE,)}),
))
"""

TOTAL = """
def total(numbers: list[int]) -> int:
    return sum(numbers)

exercise = Exercise(Function(
    total,
    Correct("Right", 1, inputs=lambda rng, size: (rng.list(lambda: rng.randint(0, 999), size),), tiny=9, count=9),
    Growth("Fast", 1, bound=linear(), sizes=(64, 65), smallest=64, families={"long": lambda rng, n: (HOLE,)}),
))
"""

POWER = """
def power(base: int, exponent: int) -> int:
    return base * power(base, exponent - 1) if exponent else 1

exercise = Exercise(Function(power, Correct("Right", 1, count=9, HOLE)))
"""

RETRY = """
def retry(attempt, rounds: int) -> bool:
    return any(attempt() for _ in range(rounds))

exercise = Exercise(Function(retry, Correct("Right", 1, examples=[(Script([], False), 50), HOLE])))
"""

PICK = """
import random

def pick(n: int) -> int:
    return random.randrange(n)

exercise = Exercise(Function(
    pick,
    Correct("In range", 1, inputs=lambda rng, size: (rng.randint(1, 10**6),), count=5),
    ErrorRate("Fair", 1, bound=0.5, worse=0.9, HOLE),
    verify=lambda answer, n: 0 <= answer < n,
))
"""

COUNTER = """
class Counter:
    def __init__(self):
        self.count = 0

    def add(self):
        self.count += 1

    def is_even(self):
        return self.count % 2 == 0

def add_many(make, n: int) -> bool:
    counter = make()
    for _ in range(n):
        counter.add()
    return counter.is_even()

exercise = Exercise(Function(
    Counter, Correct("Few", 1, examples=[(1,), (4,)]), Correct("Many", 1, examples=HOLE), driver=add_many
))
"""

SPACE = """
def total(n: int) -> int:
    return sum(range(n))

exercise = Exercise(Function(
    total,
    Growth("Small", 1, meter="bytes", bound=constant(), sizes=(64, 256), families={"any": lambda rng, n: (n,)}, HOLE),
))
"""

BASES = "inputs=lambda rng, size: (rng.randint(2, 999), rng.randint(0, {})), up_to=2"
LOW = "wrong=lambda answer, n: answer < n // 2"
ODD = "cases=lambda rng: [(2 * rng.randint(1, 10**6),)]"
RANDOM = "[rng.randrange(99) for _ in range(n)]"

HOLES = [
    (NEGATIVE, "guess:has_negative", "returns False whenever `numbers` has more", "[2] * n", "[1] * (n - 1) + [-1]"),
    (NEGATIVE, "truncate:has_negative.numbers", "reads only the first", "[-1] + [1] * n", "[1] * (n - 1) + [-1]"),
    (TOTAL, "guess:total", "looks its answer up by the sizes", "list(range(n))", RANDOM),
    (POWER, "range:power.exponent", "in which `exponent` is above 4,", BASES.format(4), BASES.format(60)),
    (POWER, "memorise:power", "“Right” are the same under every seed", "examples=[(50, 50)]", BASES.format(60)),
    (
        RETRY,
        "cap:retry.rounds",
        "uses 8 whenever",
        "(Script([0, 1]), 2), (Script([1]), 1)",
        "(Script([0] * 49, 1), 50)",
    ),
    (RETRY, "box:retry.attempt", "reuses the first answer of `attempt`", "(Script([1]), 2)", "(Script([0, 1]), 2)"),
    (RETRY, "box:retry.attempt", "never calls `attempt`", "(Script([0, 0, 1]), 2)", "(Script([0, 1]), 2)"),
    (PICK, "memorise:pick", "The inputs of “Fair”", f"{LOW}, cases=lambda rng: [(8,)]", f"{LOW}, {ODD}"),
    (COUNTER, "guess:Counter", "an object gets more than 6 operations", "[(50,), (100,)]", "[(100,), (101,)]"),
    (SPACE, "table:total", "a table of 8 MiB", "max_bytes=10**8", ""),
]


def paying(code):
    tried, findings = shortcuts.examine(written(code))
    assert tried, findings
    assert tried.paying == [finding.shortcut for finding in findings]
    assert {finding.level for finding in findings} <= {"advice"}
    return {finding.shortcut: finding.text for finding in findings}


@pytest.mark.parametrize(("code", "name", "words", "hole", "closed"), HOLES, ids=[hole[1] for hole in HOLES])
def test_a_shortcut_pays_until_its_hole_is_closed(code, name, words, hole, closed):
    assert words in paying(code.replace("HOLE", hole))[name]
    assert name not in paying(code.replace("HOLE", closed))


def test_a_fixed_seed_pays_until_the_distribution_is_checked():
    code = PICK.replace("HOLE", f"{LOW}, {ODD}")
    assert "leaves nothing to chance" in paying(code)["seed:pick"]
    fair = 'Distribution("Even", 1, cases=lambda rng: [(2,)], expected=lambda n: {0: 0.5, 1: 0.5}), verify='
    assert "seed:pick" not in paying(code.replace("verify=", fair))


def test_an_unneeded_parameter_or_a_fixed_shape_is_no_shortcut():
    code = """
    def first(numbers: list[int], unused: int, batch: int) -> int:
        return numbers[:batch][0]

    def inputs(rng, size):
        return [rng.randrange(10**6), 7], 2, rng.randint(1, 99)

    exercise = Exercise(Function(first, Correct("Right", 1, inputs=inputs, count=9)))
    """
    assert paying(code) == {}


def test_an_accepted_shortcut_is_silent_and_a_needless_name_is_reported():
    code = POWER.replace("HOLE))", f"{BASES.format(4)})), accepted=['range:power.*', 'seed:power']")
    tried, [finding] = shortcuts.examine(written(code))
    assert (tried.paying, tried.accepted) == ([], ["range:power.exponent"])
    assert (finding.level, finding.shortcut, finding.line) == ("advice", "", 6)
    assert "No shortcut called “seed:power” pays" in finding.text
    with pytest.raises(ExerciseError, match="accepted is a list of names"):
        written(code.replace("['range:power.*', 'seed:power']", "'seed:power'"))


def test_a_checker_that_raises_on_a_guess_does_not_fail_the_verification():
    code = TOTAL.replace("HOLE", RANDOM).replace("\n))", "\n    verify=lambda answer, xs: answer == sum(xs) or 1 / 0))")
    tried, [finding] = shortcuts.examine(written(code))
    assert (tried, finding.level) == (None, "advice")
    assert "could not be tried" in finding.text


def test_the_text_marks_a_shortcut_and_counts_them():
    def shown(hole):
        tried, findings = shortcuts.examine(written(POWER.replace("HOLE", hole)))
        result = Verification(exercise="power", findings=findings, shortcuts=tried)
        assert result.passed
        return text.render(result, Path("power")) + text.summary([result])

    assert all(words in shown(BASES.format(4)) for words in ("Shortcut range:power.exponent pays", "that pay: 1."))
    assert "No shortcut pays." in shown(BASES.format(60))


def test_a_wrapper_must_pass_its_confirmation_too():
    spread = TOTAL.replace("sizes=(64, 65), smallest=64", "sizes=(64, 256)")  # it tries the sizes in between
    assert "guess:total" not in paying(spread.replace("HOLE", "list(range(n))"))
