from grader.authoring import Arguments, AtMost, Box, Coin, Correct, Draws, ErrorRate, Exercise, Function, Script
from reference.amplification import repeat_las_vegas

from ..tries import ENDS, clearly_worse, countable, hard, most_tries

FALSE_RESULTS: tuple[object, ...] = (0, False, "", [], (), 0.0, {})


def scripted(rng: Draws, size: int) -> Arguments:
    epsilon, delta = countable(rng, size)
    failures = rng.randint(0, most_tries(epsilon, delta))
    result = rng.choice((*FALSE_RESULTS, True, "None", [None], rng.randint(-size, 99 * size), rng.text("abc", size)))
    return Script([*[None] * failures, result], rng.choice((None, 2))), epsilon, delta


def rare_results(rng: Draws) -> list[Arguments]:
    """The result changes with ε, so it cannot be made up."""
    return [(Coin(epsilon, Draws(epsilon).randrange(10**6), None), epsilon, delta) for epsilon, delta in hard(rng)]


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
            examples=[(Script([]), 0.5, 0.1), *((Script([result], 1), 0.5, 0.1) for result in FALSE_RESULTS)],
            up_to=14,
            count=30,
            hint="Make at least one call, keep what it gives in a variable, and test that with `is not None`.",
        ),
        verify=is_first_result,
    ),
    Function(
        repeat_las_vegas,
        ErrorRate(
            "Gives up with probability at most δ",
            40,
            cases=rare_results,
            wrong=lambda result, attempt, *_: result != attempt.heads,
            event="no result",
            bound=lambda attempt, epsilon, delta: delta,
            worse=lambda attempt, epsilon, delta: clearly_worse(epsilon, delta),
            hint="Use the natural logarithm, and round the number of attempts up.",
        ),
        AtMost(
            "Makes at most ⌈ln(1/δ)/ε⌉ attempts",
            25,
            inputs=lambda rng, size: (Script([]), *countable(rng, size)),
            examples=[(Script([]), *pair) for pair in ENDS],
            up_to=14,
            count=16,
            limit=lambda attempt, epsilon, delta: most_tries(epsilon, delta),
            hint="Compute the number of attempts first, and stop there even if none has given a result.",
        ),
    ),
    order=1,
    difficulty=1,
)
