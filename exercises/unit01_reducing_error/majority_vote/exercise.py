from math import ceil

from grader.authoring import Arguments, AtMost, Box, Coin, Correct, Draws, ErrorRate, Exercise, Function, Script
from reference.amplification import majority_vote

from ..parameters import ALMOST_ONE, LEAST_DELTA, Pair, between, delta_above, log_of, tiny_delta

LEAST_EPSILON = 0.03
ENDS = [(0.5, 0.9), (0.5, ALMOST_ONE), (0.5, LEAST_DELTA), (LEAST_EPSILON, 0.8)]


def most_calls(epsilon: float, delta: float) -> int:
    return ceil(4 * log_of(delta) / epsilon**2) + 1


def countable(rng: Draws, size: int) -> Pair:
    """ε and δ that allow up to about 4 size² calls."""
    epsilon = between(rng, 0.5, max(LEAST_EPSILON, 0.5**size))
    return epsilon, delta_above(rng, (epsilon * size) ** 2)


def unanimous(truth: bool, epsilon: float, delta: float) -> Arguments:
    return Script([], truth), epsilon, delta


def close_vote(rng: Draws, size: int) -> Arguments:
    """Neither answer gets ahead before the limit is reached."""
    epsilon, delta = countable(rng, size)
    first = rng.choice((False, True))
    return Script([first, not first] * most_calls(epsilon, delta), first), epsilon, delta


def noisy(truth: bool, epsilon: float, delta: float) -> Arguments:
    return Coin(0.5 + epsilon, truth, not truth, truth=truth), epsilon, delta


def hard_votes(rng: Draws) -> list[Arguments]:
    truth = rng.choice((True, False))
    return [
        *(noisy(each, between(rng, 0.2, 0.12), between(rng, 0.25, 0.15)) for each in (True, False)),
        noisy(truth, between(rng, 0.45, 0.3), tiny_delta(rng)),
        noisy(not truth, between(rng, 0.25, 0.15), LEAST_DELTA),
        noisy(True, between(rng, 0.033, LEAST_EPSILON), between(rng, 0.2, 0.1)),
        noisy(False, LEAST_EPSILON, LEAST_DELTA),
    ]


def clearly_worse(test: Box, epsilon: float, delta: float) -> float:
    """Long votes get few trials. They show a bias towards one answer, and steering judges the tiny bounds."""
    if delta < 1e-4:
        return 0.99
    return 0.7 if epsilon < 0.1 else 2 * delta


def was_given(answer: bool, test: Box, epsilon: float, delta: float) -> bool | str:
    return answer in test.results or "no call of `test` gave that answer"


exercise = Exercise(
    Function(
        majority_vote,
        Correct(
            "Agrees with a test that is never wrong",
            20,
            inputs=lambda rng, size: unanimous(rng.choice((False, True)), *countable(rng, size)),
            examples=[unanimous(truth, *pair) for pair in ENDS[:2] for truth in (False, True)],
            up_to=6,
            count=12,
            hint="Round the number of calls up, so that there is at least one.",
        ),
        ErrorRate(
            "Errs with probability at most δ",
            50,
            cases=hard_votes,
            wrong=lambda answer, test, *_: answer != test.truth,
            bound=lambda test, epsilon, delta: delta,
            worse=clearly_worse,
            hint="Either answer can be wrong, so count both. The smaller ε and δ are, the more votes you need.",
        ),
        AtMost(
            "Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times",
            30,
            inputs=close_vote,
            examples=[unanimous(True, *pair) for pair in ENDS],
            up_to=7,
            count=12,
            limit=lambda test, epsilon, delta: most_calls(epsilon, delta),
            hint="Use the natural logarithm, and call `test` once for each vote.",
        ),
        verify=was_given,
    ),
    order=3,
    difficulty=1,
)
