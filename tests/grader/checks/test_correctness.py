import random

import pytest

from tests.grader.support import failure, graded, solution, written


@pytest.mark.parametrize(
    ("slug", "name", "call", "got", "expected"),
    [
        ("edit-distance", "free_insertion", "edit_distance('a', 'aa')", "0", "1"),
        ("quicksort", "drops_copies_of_the_pivot", "quicksort([0, 0])", "[0]", "[0, 0]"),
        ("kmp", "misses_overlaps", "find_all('aaa', 'aa')", "[0]", "[0, 1]"),
        ("kmp", "falls_back_once", "borders('aaab')", "[0, 1, 2, 1]", "[0, 1, 2, 0]"),
        ("bloom-filter", "skips_blank_strings", "add_then_ask(BloomFilter, 1, 1, [''], '')", "False", "True"),
    ],
)
def test_the_counterexample_is_minimal(slug, name, call, got, expected):
    [example] = failure(slug, solution(slug, name), only="correctness").evidence
    assert (example.call.splitlines()[-1], example.got, example.expected) == (call, got, expected)


TOTAL = """
def total(numbers: list[int]) -> int:
    return sum(numbers)
def lists(rng, size):
    return ({drawn},)
exercise = Exercise(Function(total, Correct("Adds", 1, inputs=lists, up_to=40)))
"""


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "drawn",
    ["rng.list(lambda: rng.randrange(1000), size)", "[rng.randrange(1000) for _ in range(rng.randint(0, size))]"],
)
def test_a_large_failure_shrinks(drawn, seed):
    source = "def total(numbers): return sum(numbers) + (sum(n >= 700 for n in numbers) >= 3)"
    assert failure(written(TOTAL.format(drawn=drawn)), source, seed=seed).evidence[0].call == "total([700, 700, 700])"


def test_shrinking_keeps_inputs_valid():
    exercise = written(TOTAL.format(drawn="sorted({2 * rng.randrange(5, 500) + 1 for _ in range(size)})"))
    assert failure(exercise, "def total(numbers): return sum(numbers[:2])").evidence[0].call == "total([11, 13, 15])"


@pytest.mark.parametrize("seed", range(4))
def test_the_pasted_call_fails_again_outside_the_sandbox(seed):
    source = "import random\ndef quickselect(items, k): return random.choice(items) if k == 3 else sorted(items)[k - 1]"
    [example] = failure("quickselect", source, seed=seed, only="correctness").evidence
    *setup, call = example.call.splitlines()
    namespace, state = {}, random.getstate()
    exec("\n".join([source, *setup]), namespace)
    assert repr(eval(call, namespace)) == example.got != example.expected
    assert f"random.seed({example.seed})" in setup
    random.setstate(state)


def test_a_traceback_has_only_the_students_lines():
    source = """\
    import statistics
    def helper(u):
        print("looking at", repr(u))
        return statistics.mean([])
    def edit_distance(u, v):
        return helper(u)
    """
    [example] = failure("edit-distance", source).evidence
    assert [(line.number, line.function) for line in example.lines] == [(6, "edit_distance"), (4, "helper")]
    assert (example.got[:15], example.output) == ("StatisticsError", "looking at ''\n")


def test_an_endless_loop_is_located():
    check = failure("kmp", solution("kmp", "no_entry_for_the_empty_prefix"))
    assert check.kind == "correctness"
    assert check.evidence[0].lines[-1].number in (15, 16)


def test_state_kept_between_calls_is_named_with_both_calls():
    check = failure("edit-distance", solution("edit-distance", "memo_outlives_the_call"))
    assert check.message.startswith("It keeps state between calls.")
    assert len(check.evidence[0].call.splitlines()) == 2


def test_a_cache_that_gives_right_answers_is_no_fault():
    source = "from functools import cache\n" + solution("edit-distance", "one_row").replace("def ", "@cache\ndef ")
    assert graded("edit-distance", source).passed


def test_any_answer_that_verifies_is_right():
    exercise = written("""
    def factor(n: int) -> int:
        return next(d for d in range(2, n) if n % d == 0)
    def divides(d, n):
        return (1 < d < n and n % d == 0) or f"{d} is no proper divisor"
    exercise = Exercise(Function(factor, Correct("Divides", 1, examples=[(12,), (35,)]), verify=divides))
    """)
    assert graded(exercise, "def factor(n): return max(d for d in range(1, n) if n % d == 0)").passed
    assert failure(exercise, "def factor(n): return n").message == "factor(12) returned 12: 12 is no proper divisor."


def test_boxes_are_scripted_counted_and_take_keywords():
    exercise = written("""
    def first(attempt, square):
        while (result := attempt()) is None:
            pass
        return square(result)
    def boxes(rng, size):
        return Script([None] * rng.randint(0, size), then=3), Box(lambda rng, x: x * x, "lambda x: x * x")
    thrifty = AtMost("Thrifty", 1, inputs=boxes, limit=lambda attempt, square: len(attempt.values) + 2)
    exercise = Exercise(Function(first, Correct("Right", 1, inputs=boxes), thrifty))
    """)
    assert graded(exercise, exercise.model.replace("square(result)", "square(x=result)")).passed
    check = failure(exercise, exercise.model.replace("square(result)", "square(attempt())"))
    assert check.message.startswith(
        "first(lambda: 3, lambda x: x * x) made 3 calls, and the limit for this input is 2."
    )
    assert "cannot be called with" in failure(exercise, "def first(attempt, square): return square()").message
    assert "did not finish" in failure(exercise, "def first(attempt, square):\n while True: attempt()").message


def test_an_exercise_can_send_its_own_guest_code():
    guest = """
    from grader.authoring import count
    class Evens:
        def __init__(self, length: int) -> None:
            self.length = length
        def __len__(self) -> int:
            return self.length
        def __getitem__(self, index: int) -> int:
            count("reads")
            return range(0, 2 * self.length, 2)[index]
    """
    code = """
    from .guest import Evens
    def last(sequence) -> int:
        return sequence[len(sequence) - 1]
    lazy = [(InGuest(Evens, 1000, plain=range(0, 2000, 2)),)]
    exercise = Exercise(Function(last, AtMost("Reads once", 1, examples=lazy, meter="reads", limit=lambda _: 1)))
    """
    exercise = written(code, **{"guest.py": guest})
    assert graded(exercise, exercise.model).passed
    assert "last(Evens(1000)) made 1,001 reads" in failure(exercise, "def last(s): return list(s)[-1]").message


@pytest.mark.parametrize("seed", range(10))
def test_many_copies_of_a_value_are_tried_and_shrunk(seed):
    source = solution("find-duplicates", "fourth_copy_reported_again")
    assert failure("find-duplicates", source, seed=seed).evidence[0].call == "duplicates([0, 0, 0, 0])"


@pytest.mark.parametrize(
    ("condition", "call"),
    [("31337 in numbers", "total([31337])"), ("max(numbers, default=0) == 2**12", "total([4096])")],
)
def test_a_constant_in_the_code_steers_the_search(condition, call):
    exercise = written(TOTAL.format(drawn="rng.list(lambda: rng.randrange(10**6), min(size, 3))"))
    assert failure(exercise, f"def total(numbers): return sum(numbers) + ({condition})").evidence[0].call == call


def test_a_constant_beyond_the_generators_range_is_not_tried():
    exercise = written(TOTAL.format(drawn="rng.list(lambda: rng.randrange(1000), size)"))
    assert graded(exercise, "def total(xs): return sum(xs) + (1000 in xs or len(xs) > 40)").passed


@pytest.mark.parametrize("drawn", ["[rng.randrange(10**9)]", "[10**9 // (10**9 - 1 - rng.randrange(10**9))]"])
def test_an_extreme_that_the_exercise_cannot_handle_is_left_out(drawn):
    exercise = written(TOTAL.format(drawn=drawn).replace("sum(numbers)", "1 // numbers[0]"))
    assert graded(exercise, "def total(numbers): return 1 // numbers[0]").passed


def test_code_that_never_ends_on_longer_lists_does_not_sort():
    check = failure("quicksort", solution("quicksort", "never_ends_on_long_lists"))
    assert check.name == "Sorts every list"
    assert "never ends" in check.message


def test_an_endless_call_leaves_the_other_checks_of_correctness_their_verdicts():
    exercise = written("""
    def size(items) -> int:
        return len(items)
    exercise = Exercise(Function(
        size,
        Correct("Short", 1, examples=[([],)]),
        Correct("Long", 1, inputs=lambda rng, n: ([0] * (n + 10),), up_to=9),
        Correct("Single", 1, examples=[([0],)]),
        Growth("Quick", 1, bound=linear(), families={"zeros": lambda rng, n: ([0] * n,)}, sizes=(8, 16)),
    ))
    """)
    report = graded(exercise, "def size(items):\n while len(items) > 15: pass\n return len(items)")
    assert [check.status for check in report.checks] == ["passed", "failed", "passed", "skipped"]


ZERO = """
def vanishes(numbers) -> bool:
    return not any(numbers)
exercise = Exercise(Function(
    vanishes,
    Correct("Decides", 1, inputs=lambda rng, size: ([rng.randrange(1000) for _ in range(2)],), tiny=0),
    ErrorRate("Rarely errs", 1, cases=lambda rng: [([0, 1],)], bound=0.5),
))
"""


@pytest.mark.parametrize("seed", range(3))
def test_an_error_that_the_bound_allows_does_not_count_on_a_biased_input(seed):
    exercise = written(ZERO)
    assert graded(exercise, "import random\ndef vanishes(xs): return random.choice(xs) == 0", seed=seed).passed
    always = "import random\ndef vanishes(xs): return random.random() < 2 and 0 in xs"
    assert failure(exercise, always, seed=seed).name == "Decides"


@pytest.mark.parametrize("steps", [2 * 10**7, 3 * 10**7, 5 * 10**7, 8 * 10**7])
def test_a_wrong_answer_stays_one_when_shrinking_runs_out_of_steps(steps, monkeypatch):
    monkeypatch.setattr("grader.checks.correctness._SHRINKING_STEPS", steps)
    source = "def total(numbers): return sum(range(100_000)) if sum(numbers) > 5000 else sum(numbers)"
    exercise = written(TOTAL.format(drawn="rng.list(lambda: rng.randrange(1000), size)"))
    assert failure(exercise, source).summary == "It returned a wrong answer."
