import pytest

from grader.errors import ExerciseError
from tests.grader.support import failure, graded, solution, written

DRAIN = """
def drain(numbers: list[int]) -> int:
    total = 0
    for number in numbers:
        total += number
    return total
families = {"ones": lambda rng, n: ([1] * n,), "big numbers": lambda rng, n: (list(range(1000, 1000 + n)),)}
exercise = Exercise(Function(
    drain,
    Correct("Adds", 1, inputs=lambda rng, size: (rng.list(lambda: rng.randrange(3), size),), up_to=40),
    Growth("Linear", 1, bound=linear(), families=families, sizes=(512, 2048, 8192)),
))
"""


def drain(*lines):
    return (
        "def drain(numbers):\n    total = sum(numbers)\n"
        + "".join(f"    {line}\n" for line in lines)
        + "    return total"
    )


@pytest.mark.parametrize(
    "lines",
    [
        ["while numbers: numbers.pop(0)"],
        ["while numbers: numbers = numbers[32:]"],
        ["for number in numbers[::64]: -1 in numbers"],
        ["for _ in range(20000 if len(numbers) < 1000 else 0): pass", "while numbers: numbers.pop(0)"],
    ],
    ids=["pop(0)", "slices", "in", "padded"],
)
def test_work_inside_built_ins_is_seen(lines):
    check = failure(written(DRAIN), drain(*lines))
    assert check.summary == "Its work grew faster than O(n)."
    worst = check.evidence[0]
    assert not worst.passed
    assert worst.points[-1].cost > 1.4 * worst.points[-1].bound


def test_the_family_that_broke_the_bound_is_named():
    check = failure(written(DRAIN), drain("while numbers and numbers[-1] == 1: numbers.pop(0)"))
    assert check.message.startswith("On ones, going from n = ")


def test_a_poor_constant_passes_up_to_the_cap_and_is_told_from_growth():
    assert graded(written(DRAIN), drain("for _ in range(20 * len(numbers)): pass")).passed
    check = failure(written(DRAIN), drain("for _ in range(400 * len(numbers)): pass"))
    assert check.summary == "It is too slow by a constant factor."
    assert check.evidence[0].points[-1].stopped


def test_a_returned_generator_is_paid_for():
    source = (
        solution("kmp", "compares_slices")
        .replace("return [i for", "return (i for")
        .replace("== pattern]", "== pattern)")
    )
    assert failure("kmp", source, only="complexity").name == "Searches in O(n + m) time"


def test_answers_are_checked_at_large_sizes_too():
    check = failure(written(DRAIN), drain("if len(numbers) > 1000: return 0"))
    assert (check.kind, check.summary[:27]) == ("correctness", "It returned a wrong answer.")
    assert check.message.startswith("On ones with n = 1,004, drain([1, 1, ")


@pytest.mark.parametrize(
    ("condition", "start"),
    [("15 < len(numbers) < 100", f"drain({[0] * 16})"), ("len(numbers) > 600", "On ones with n = 608, ")],
)
def test_a_loop_that_never_ends_fails_correctness(condition, start):
    report = graded(written(DRAIN), drain(f"while {condition}: pass"))
    assert [check.status for check in report.checks] == ["failed", "skipped"]
    assert report.checks[0].message.startswith(start)
    assert "never ends" in report.checks[0].message


def test_exponential_code_keeps_its_correctness_points():
    report = graded("edit-distance", solution("edit-distance", "no_memo"))
    assert report.score == 55
    assert report.first_to_fix.summary == "Its work grew faster than O(nm)."


def test_the_adversary_hands_over_the_input_that_it_built():
    check = failure("quicksort", solution("quicksort", "middle_pivot"))
    built = eval(check.evidence[1].call, {"quicksort": list})
    assert sorted(built) == list(range(192))
    assert built[96] <= 1  # the first pivot


@pytest.mark.parametrize("change", [("(512, 2048, 8192)", "(512, 2048)"), ("linear()", "n_log_n()")])
def test_the_clock_refuses_a_gap_that_it_cannot_see(change):
    with pytest.raises(ExerciseError, match=r"exercise.py, line \d+: CPU time"):
        written(DRAIN.replace(*change).replace("\n))", "\n), runtime='numpy')"))


def test_an_overflow_on_purpose_does_not_avoid_the_large_inputs():
    giving_up = "if len(numbers) > 300: raise RecursionError('Stack overflow')"
    assert "recursion" in failure(written(DRAIN), drain(giving_up)).summary


def test_recursion_through_a_built_in_is_measured_where_it_fits():
    source = "def drain(numbers, i=0): return sum(numbers[i] + drain({}, i + 1) for _ in numbers[i : i + 1])"
    assert graded(written(DRAIN), source.format("numbers")).passed
    assert "grew faster" in failure(written(DRAIN), source.format("[n for n in numbers]")).summary
