from grader.authoring import Arguments, AtMost, Box, Coin, Correct, Draws, ErrorRate, Exercise, Function, Script
from reference.amplification import repeat_las_vegas

from ..tries import COUNTED, HARD, RARE_SUCCESS, clearly_worse, most_tries


def scripted(rng: Draws, size: int) -> Arguments:
    outcomes: list[object] = [*rng.list(lambda: None, size - 1), rng.choice((1, 0, False, "", [], "found"))]
    return Script(outcomes, rng.choice((None, 2))), 0.5, rng.choice((0.01, 0.9))


def is_first_result(answer: object, attempt: Box, epsilon: float, delta: float) -> bool | str:
    if not attempt.calls:
        return "it never called `attempt`"
    *earlier, last = attempt.results
    if results := [result for result in earlier if result is not None]:
        return f"it called `attempt` again after the result {results[0]!r}"
    return answer == last or f"its last call of `attempt` gave {last!r}"


exercise = Exercise(
    Function(
        repeat_las_vegas,
        Correct(
            "Returns the first result",
            35,
            inputs=scripted,
            examples=[(Script([]), 0.5, 0.1)],
            up_to=8,
            count=20,
            hint="Make at least one call, keep what it gives in a variable, and test that with `is not None`.",
        ),
        verify=is_first_result,
    ),
    Function(
        repeat_las_vegas,
        ErrorRate(
            "Gives up with probability at most δ",
            40,
            cases=lambda rng: [(Coin(epsilon, 1, None), epsilon, delta) for epsilon, delta in HARD | RARE_SUCCESS],
            wrong=lambda result, *_: result is None,
            event="no result",
            bound=lambda attempt, epsilon, delta: delta,
            worse=lambda attempt, epsilon, delta: clearly_worse(epsilon, delta),
            hint="Use the natural logarithm, and round the number of attempts up.",
        ),
        AtMost(
            "Makes at most ⌈ln(1/δ)/ε⌉ attempts",
            25,
            examples=[(Script([]), epsilon, delta) for epsilon, delta in COUNTED],
            limit=lambda attempt, epsilon, delta: most_tries(epsilon, delta),
            hint="Compute the number of attempts first, and stop there even if none has given a result.",
        ),
    ),
    order=1,
    difficulty=1,
)
