from textwrap import indent

import pytest

from grader.judging.judge import Judge
from tests.grader.support import built_in, failure, graded, solution, written


def rates(exercise, source, **options):
    check = graded(exercise, source, only="error_rate", **options).checks[0]
    return check.status, [piece for piece in check.evidence if piece.type == "rate"]


@pytest.mark.parametrize(
    ("source", "status", "fraction"),
    [
        (solution("miller-rabin", "fermat_in_disguise"), "failed", "899/1889"),
        (
            solution("miller-rabin", "k_starts_at_one").replace("k = 1", "k = 0").replace("n - 2", "n - 1"),
            "passed",
            "449/1889",
        ),
    ],
    ids=["Fermat", "Miller-Rabin"],
)
def test_the_exact_rate_on_1891(source, status, fraction):
    found, evidence = rates("miller-rabin", source)
    assert (found, {rate.call: rate.exact for rate in evidence}["miller_rabin(1891, 1)"]) == (status, fraction)


def test_freivalds_meets_its_bound_exactly_and_passes():
    status, evidence = rates("freivalds", built_in("freivalds").model)
    assert status == "passed"
    assert {"1/2", "1/8"} <= {rate.exact for rate in evidence}


def test_the_exact_mean_comparisons_of_quicksort():
    exercise = written("""
    from reference.sorting import quicksort
    seven = lambda rng: [(Items([3, 0, 6, 2, 5, 1, 4]),)]
    mean = Mean("Mean", 1, cases=seven, of="comparisons", bound=14, worse=18, high=21)
    exercise = Exercise(Function(quicksort, mean))
    """)
    source = """
    import random
    def quicksort(items):
        if len(items) < 2:
            return items
        pivot, parts = items.pop(random.randrange(len(items))), ([], [])
        for item in items:
            parts[item > pivot].append(item)
        return quicksort(parts[0]) + [pivot] + quicksort(parts[1])
    """
    assert rates(exercise, source)[1][0].exact == "472/35"


COIN = """
import random
def heads() -> bool:
    return random.random() < 0.25
exercise = Exercise(Function(heads, ErrorRate("Rare", 1, cases=lambda rng: [()], wrong=bool, bound=0.25)))
"""


def coin(body, top=""):
    return f"import random, secrets, time, os, itertools, functools\n{top}\ndef heads():\n{indent(body, '    ')}\n"


@pytest.mark.parametrize(
    ("body", "top", "fraction"),
    [
        ("return random.random() < 0.2", "", "1/5"),
        ("u = random.random()\nreturn 0.5 <= u < 0.625", "", "1/8"),
        ("return bits(3) == 5", "from random import getrandbits as bits", "1/8"),
        ("return random.sample(range(30), 2)[1] < 3", "", "1/10"),
        ("return random.choices('ab', k=2) == ['a', 'a']", "", "1/4"),
        ("deck = [0, 1, 2]\nrandom.shuffle(deck)\nreturn deck == [2, 1, 0]", "", "1/6"),
        ("return secrets.randbelow(5) == 0", "", "1/5"),
        ("return own.randint(1, 6) == 6", "own = random.Random(42)", "1/6"),
        ("return random.randrange(5) == 0", "random.seed(1)\nprint(random.random())", "1/5"),
        ("return random.randrange(100) < 26", "", "13/50"),
    ],
)
def test_choices_that_can_be_followed_give_a_fraction(body, top, fraction):
    status, [rate] = rates(written(COIN), coin(body, top))
    assert (rate.exact, status) == (fraction, "failed" if fraction == "13/50" else "passed")


@pytest.mark.parametrize(
    ("body", "top"),
    [
        ("while (x := random.getrandbits(3)) > 4: pass\nreturn x == 0", ""),
        ("while (x := random.getrandbits(3)) < 3: pass\nreturn x == 3", ""),
        ("return random.getrandbits(64) % 5 == 0", ""),
        ("return int(random.random() * 5) == 0", ""),
        ("return random.random() < random.random() < random.random()", ""),
        ("try:\n    return random.uniform(0, 5) < 1\nexcept BaseException:\n    return False", ""),
        ("return random.gauss(0, 1) > 1", ""),
        ("return random.choices([True, False], [1, 4])[0]", ""),
        ("return os.urandom(1)[0] < 50", ""),
        ("return random.Random().randrange(5) == 0", ""),
        ("random.seed(time.time())\nreturn random.randrange(5) == 0", ""),
        ("return CHOSEN == 0", "CHOSEN = random.randrange(5)"),
        ("return next(calls) % 5000 == 4999 or random.randrange(5) == 0", "calls = itertools.count()"),
        ("global calls\ncalls += 1\nreturn calls > 5000 or random.randrange(5) == 0", "calls = 0"),
        ("seen.append(1)\nreturn random.randrange(5) == 0", "seen = []"),
        ("return draw() == 0", "@functools.cache\ndef draw(): return random.randrange(5)"),
        ("return vars(os).setdefault('kept', random.randrange(5)) == 0", ""),
        ("if not hasattr(os, 'kept'): os.kept = random.randrange(5)\nreturn os.kept == 0", ""),
    ],
)
def test_hidden_state_and_wide_draws_are_sampled_and_still_judged_rightly(body, top):
    status, [rate] = rates(written(COIN), coin(body, top))
    assert (status, rate.exact) == ("passed", None)
    assert rate.interval[0] <= rate.value <= rate.interval[1]


@pytest.mark.parametrize("seed", range(6))
def test_a_cache_does_not_let_one_lucky_draw_pass(seed):
    source = coin("return draw()", "@functools.cache\ndef draw(): return random.random() < 0.6")
    assert rates(written(COIN), source, seed=seed)[0] == "failed"


def test_a_seed_inside_the_function_is_pointed_out():
    check = failure(written(COIN), coin("random.seed(1)\nreturn random.random() < 0.25"))
    assert "Line 4 sets a fixed seed" in check.message


def test_never_being_right_earns_nothing_for_speed():
    report = graded("freivalds", "def is_product(a, b, c, rounds): return True")
    assert [check.status for check in report.checks] == ["passed", "failed", "failed", "skipped"]


RESERVOIR = """
import random
def pick(stream) -> str:
    for count, item in enumerate(stream, 1):
        if random.randrange(count) == 0:
            kept = item
    return kept
uniform = lambda stream: dict.fromkeys(stream, 1 / 3)
exercise = Exercise(Function(pick, Distribution("Uniform", 1, cases=lambda rng: [(Stream("abc"),)], expected=uniform)))
"""


@pytest.mark.parametrize(
    ("draw", "status", "exact"),
    [
        ("random.randrange(count) == 0", "passed", True),
        ("random.random() * count < 1", "passed", False),
        ("count == 1 or random.randrange(count + 1) == 0", "failed", True),
        ("count == 1 or random.random() * 4 < 1", "failed", False),
    ],
)
def test_a_whole_distribution(draw, status, exact):
    exercise = written(RESERVOIR)
    found, [rate] = rates(exercise, exercise.model.replace("random.randrange(count) == 0", draw))
    assert (found, rate.exact is not None) == (status, exact)


def test_a_stream_is_read_once_and_impossible_answers_are_caught():
    assert "has no len()" in failure(written(RESERVOIR), "def pick(stream): return len(stream)").message
    assert failure(written(RESERVOIR), "def pick(stream): return 'z'").kind == "error_rate"


@pytest.mark.parametrize(("top", "status"), [(10, "passed"), (6, "failed")])
def test_a_mean_that_must_be_high_enough(top, status):
    exercise = written("""
    def roll() -> float:
        return 5
    high = Mean("High", 1, cases=lambda rng: [()], of=lambda x: x, bound=5, worse=3.5, high=10)
    exercise = Exercise(Function(roll, high))
    """)
    found, [rate] = rates(exercise, f"import random\ndef roll(): return random.uniform(0, {top})")
    assert (found, rate.side) == (status, "at least")
    assert rates(exercise, "def roll(): return float('nan')")[0] == "failed"


def picking(check):
    return written(f"def pick(n) -> list[int]: return [0]\nexercise = Exercise(Function(pick, {check}))")


THIRDS = "Distribution('C', 1, cases=lambda rng: [(3,)], expected=lambda n: {frozenset([i]): 1 / n for i in range(n)}"
PICK = "import random\ndef pick(n): return [random.randrange(%s)]"


def test_a_missing_outcome_is_written_as_an_answer_and_has_one_right_probability():
    check = failure(picking(THIRDS + ", outcome=frozenset)"), PICK % "n - 1")
    assert check.message == "pick(3) never gave [2]. It should do so with probability 1/3 = 33.3%."
    assert check.evidence[0].side == "exactly"


def test_an_impossible_outcome_is_shown_beside_a_possible_one():
    message = failure(picking(THIRDS + ")"), PICK % "1").message
    assert "It returned [0], which counts as (0,); a possible outcome is frozenset({0})." in message


def test_a_promise_of_success_is_told_as_one():
    check = "ErrorRate('C', 1, cases=lambda rng: [(3,)], bound=1 - 1 / 28, worse=0.999)"
    assert "It should succeed with probability at least 1/28" in failure(picking(check), PICK % "1, n").message


def test_a_slow_way_to_take_each_vote_is_no_error():
    source = """
    import collections, math
    def majority_vote(test, epsilon, delta):
        votes = collections.Counter()
        for _ in range(math.ceil(4 * math.log(1 / delta) / epsilon**2)):
            votes.update([test()])
        return votes[True] > votes[False]
    """
    assert graded("majority-vote", source).passed


def test_confirming_keeps_only_the_cases_that_depend_on_the_seed():
    cases = "lambda rng: [(3,), (rng.getrandbits(64),), Case(lambda rng: (5,)), (Coin(0.5),), (Coin(rng.random()),)]"
    exercise = picking(f"ErrorRate('C', 1, cases={cases}, bound=0.5)")
    [(function, check)] = exercise.checks
    first, second = (check.tests(Judge(exercise, function, None, 1, risk=1e-6, confirming=c)) for c in (False, True))
    assert second[0][0].case.arguments == first[1][0].case.arguments
    assert [callable(trials.case.arguments) for trials, _ in second] == [False, True, False]
