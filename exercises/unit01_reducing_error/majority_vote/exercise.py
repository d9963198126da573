from math import ceil, log

from grader.authoring import Arguments, AtMost, Coin, Correct, Draws, ErrorRate, Exercise, Function, Script
from reference.amplification import majority_vote


def noisy(truth: bool, epsilon: float, delta: float) -> Arguments:
    return Coin(0.5 + epsilon, truth, not truth, truth=truth), epsilon, delta


def never_wrong(rng: Draws, size: int) -> Arguments:
    truth = rng.choice((False, True))
    return Script([], truth, truth=truth), rng.choice((0.5, 0.3)), rng.choice((0.5, 0.9, 0.2))


exercise = Exercise(
    Function(
        majority_vote,
        Correct(
            "Agrees with a test that is never wrong",
            20,
            inputs=never_wrong,
            count=0,
            hint="Round the number of calls up, so that there is at least one.",
        ),
        ErrorRate(
            "Errs with probability at most δ",
            50,
            cases=lambda rng: [
                *(noisy(truth, 0.12, 0.2) for truth in (True, False)),
                noisy(rng.choice((True, False)), 0.02, 0.05),
                noisy(rng.choice((True, False)), 0.25, 0.01),
            ],
            bound=lambda test, epsilon, delta: delta,
            worse=lambda test, epsilon, delta: 0.15 if epsilon < 0.1 else 2 * delta + 0.03,
            hint="Either answer can be wrong, so count both. The smaller ε and δ are, the more votes you need.",
        ),
        AtMost(
            "Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times",
            30,
            examples=[
                *(noisy(True, epsilon, delta) for epsilon, delta in ((0.5, 0.9), (0.4, 0.5), (0.3, 0.01), (0.1, 0.3))),
                (Script([True, False] * 40, True), 0.4, 0.3),
            ],
            seeds=1,
            limit=lambda test, epsilon, delta: ceil(4 * log(1 / delta) / epsilon**2 + 1e-9) + 1,
            check_answers=False,
            hint="Use the natural logarithm, and call `test` once for each vote.",
        ),
        expect=lambda test, epsilon, delta: test.truth,
    ),
    order=3,
    difficulty=1,
)
