from grader.authoring import AtMost, Coin, Correct, ErrorRate, Exercise, Function, Script
from reference.amplification import amplify_one_sided

from ..tries import COUNTED, HARD, RARE_SUCCESS, clearly_worse, most_tries

YES = [(Script([], True), epsilon, delta) for epsilon, delta in COUNTED]
NO = [(Coin(epsilon, False, True), epsilon, delta) for epsilon, delta in HARD | RARE_SUCCESS]
LATE_PROOF = (Script([True] * 3, False), 0.5, 0.1)

exercise = Exercise(
    Function(
        amplify_one_sided,
        Correct(
            "Never errs on a yes-instance",
            20,
            examples=YES,
            hint="Make a whole number of calls, and answer `True` unless one of them gave `False`.",
        ),
        ErrorRate(
            "Errs on a no-instance with probability at most δ",
            50,
            cases=lambda rng: NO,
            wrong=lambda said_yes, *_: said_yes,
            event="the answer `True`",
            bound=lambda test, epsilon, delta: delta,
            worse=lambda test, epsilon, delta: clearly_worse(epsilon, delta),
            hint="One `False` decides the answer. Use the natural logarithm, and round the number of calls up.",
        ),
        AtMost(
            "Calls the test at most ⌈ln(1/δ)/ε⌉ times",
            30,
            examples=[*YES, LATE_PROOF],
            limit=lambda test, epsilon, delta: most_tries(epsilon, delta),
            check_answers=False,
            hint="This is not a vote, so ε is not squared. Call `test` once in each iteration of the loop.",
        ),
        expect=lambda test, epsilon, delta: True,
    ),
    order=2,
    difficulty=1,
)
