from grader.authoring import Arguments, AtMost, Box, Coin, Correct, Draws, ErrorRate, Exercise, Function, Script
from reference.amplification import amplify_one_sided

from ..parameters import LEAST_DELTA
from ..tries import ENDS, LEAST_EPSILON, clearly_worse, countable, hard, most_tries


def late_proof(rng: Draws, size: int) -> Arguments:
    """The proof comes near the limit, or after it."""
    epsilon, delta = countable(rng, size)
    return Script([True] * (most_tries(epsilon, delta) + rng.randint(-1, 2)), False), epsilon, delta


def instances(rng: Draws) -> list[Arguments]:
    """The last is a yes-instance, so that the longest runs cannot be cut short with a no."""
    no = [(Coin(epsilon, False, True, truth=False), epsilon, delta) for epsilon, delta in hard(rng)]
    return [*no, (Coin(1, truth=True), LEAST_EPSILON, LEAST_DELTA)]


def has_proof(said_yes: bool, test: Box, epsilon: float, delta: float) -> bool | str:
    return said_yes or False in test.results or "no call of `test` gave `False`"


exercise = Exercise(
    Function(
        amplify_one_sided,
        Correct(
            "Never errs on a yes-instance",
            20,
            inputs=lambda rng, size: (Script([], True), *countable(rng, size)),
            examples=[(Script([], True), 0.1, 1e-6)],
            up_to=6,
            count=16,
            hint="Make a whole number of calls, and answer `True` unless one of them gave `False`.",
        ),
        ErrorRate(
            "Errs on a no-instance with probability at most δ",
            50,
            cases=instances,
            wrong=lambda said_yes, test, *_: said_yes and not test.truth,
            event="a wrong `True`",
            bound=lambda test, epsilon, delta: delta,
            worse=lambda test, epsilon, delta: clearly_worse(epsilon, delta),
            hint="One `False` decides the answer. Use the natural logarithm, and round the number of calls up.",
        ),
        AtMost(
            "Calls the test at most ⌈ln(1/δ)/ε⌉ times",
            30,
            inputs=late_proof,
            examples=[(Script([], True), *pair) for pair in ENDS],
            up_to=14,
            count=16,
            limit=lambda test, epsilon, delta: most_tries(epsilon, delta),
            hint="This is not a vote, so ε is not squared. Call `test` once in each iteration of the loop.",
        ),
        verify=has_proof,
    ),
    order=2,
    difficulty=1,
)
