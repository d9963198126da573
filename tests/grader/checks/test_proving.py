"""Bounds that are too small to sample."""

from textwrap import indent

import pytest

from tests.grader.support import failure, graded, written

ROUNDS = """
import random
def all_zero(rounds) -> bool:
    return all(random.randrange(2) == 0 for _ in range(rounds))
check = ErrorRate("Rare", 1, cases=lambda rng: [(200,)], wrong=lambda said, _: said, bound=lambda rounds: 2**-rounds)
exercise = Exercise(Function(all_zero, check))
"""


def all_zero(bit, rounds="rounds", first="pass", top=""):
    body = f"{first}\nreturn all({bit} == 0 for _ in range({rounds}))"
    return f"import os, random, secrets, time\n{top}\ndef all_zero(rounds):\n{indent(body, '    ')}\n"


WAYS = [
    {"bit": "random.randrange(2)"},
    {"bit": "int(random.random() * 2)"},
    {"bit": "random.getrandbits(500) % 2"},
    {"bit": "secrets.randbits(1)"},
    {"bit": "os.urandom(4)[0] % 2"},
    {"bit": "own.choice((0, 1))", "top": "own = random.Random(1)"},
    {"bit": "own.randrange(2)", "first": "own = random.Random()"},
    {"bit": "random.randrange(2)", "first": "random.seed(time.time())"},
    {"bit": "random.randrange(2)", "first": "time.time(); random.getrandbits(9999)"},
    {"bit": "random.randrange(2)", "first": "[random.random() for _ in range(100)]"},
    {"bit": "random.randrange(2)", "top": "drawn = random.random()"},
    {"bit": "next(x for x in iter(lambda: random.randrange(3), None) if x) - 1"},
]


@pytest.mark.parametrize("way", WAYS, ids=lambda way: "; ".join(way.values()))
def test_a_cap_fails_and_the_bound_itself_passes(way):
    assert graded(written(ROUNDS), all_zero(**way)).passed
    assert "the grader picked" in failure(written(ROUNDS), all_zero(rounds="min(rounds, 20)", **way)).message


def test_one_round_too_few_is_proved_for_certain():
    assert failure(written(ROUNDS), all_zero("random.randrange(2)", "rounds - 1")).message == (
        "all_zero(200) gave a wrong answer in a run in which the grader picked 199 random choices. That very run "
        "happens by chance with probability at least 1.2·10⁻⁶⁰. The bound for this call is only 6.2·10⁻⁶¹."
    )


@pytest.mark.parametrize(
    "body",
    [
        "return False",
        "return random.getrandbits(rounds) == 0",
        "return random.randrange(2) == 0 and os.urandom(25) == bytes(25)",
        "state = random.getstate(); x = random.random(); random.setstate(state); return x != random.random()",
        "seed = random.getrandbits(64); return random.Random(seed).random() != random.Random(seed).random()",
        "return random.Random(5).randrange(4) != 2",
        "seen.append(1); return len(seen) > 1 and random.randrange(2**30) == 2**29",
    ],
)
def test_code_that_keeps_the_bound_in_an_unusual_way_passes(body):
    assert graded(written(ROUNDS), f"import os, random\nseen = []\ndef all_zero(rounds): {body}").passed


VOTES = """
from reference.amplification import majority_vote
cases = lambda rng: [(Coin(0.7, truth=True), 0.2, 1e-30)]
check = ErrorRate("Rare", 1, cases=cases, bound=lambda test, epsilon, delta: delta)
exercise = Exercise(Function(majority_vote, check, expect=lambda test, *_: test.truth))
"""


@pytest.mark.parametrize(("votes", "passed"), [(5, False), (41, False), (301, False), (793, True), (6909, True)])
def test_a_cap_on_votes(votes, passed):
    source = f"def majority_vote(test, epsilon, delta): return 2 * sum(test() for _ in range({votes})) > {votes}"
    assert graded(written(VOTES), source).passed == passed


def test_a_long_vote_gets_no_more_steps_and_is_excused():
    source = "def majority_vote(test, epsilon, delta): return 2 * sum(test() for _ in range(10**6)) > 10**6"
    [check] = graded(written(VOTES), source).checks
    assert check.status == "passed"
    assert not check.evidence


TRIES = """
from reference.amplification import amplify_one_sided
cases = lambda rng: [(Coin(0.5, False, True), 0.5, 2**-100)]
check = ErrorRate("Rare", 1, cases=cases, wrong=lambda said, *_: said, bound=lambda test, epsilon, delta: delta)
exercise = Exercise(Function(amplify_one_sided, check))
"""


@pytest.mark.parametrize(("tries", "passed"), [(40, False), (95, False), (100, True), (139, True)])
def test_a_cap_on_tries(tries, passed):
    source = f"def amplify_one_sided(test, epsilon, delta): return all(test() for _ in range({tries}))"
    assert graded(written(TRIES), source).passed == passed


def test_never_ending_on_a_tiny_bound_does_not_avoid_it():
    source = all_zero("random.randrange(2)", first="while rounds > 20: pass")
    assert "did not finish" in failure(written(ROUNDS), source).message


def test_a_long_vote_that_is_slow_to_start_is_not_endless():
    source = """
    import math
    def majority_vote(test, epsilon, delta):
        votes = 1
        while math.exp(-votes * epsilon**2 / 4) > delta:
            votes += 1
        return 2 * sum(test() for _ in range(votes | 1)) > votes
    """
    assert graded("majority-vote", source, only="error_rate").passed
