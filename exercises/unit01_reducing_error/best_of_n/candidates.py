"""Solutions to choose from: tuples of integers, whose value is their sum."""

from collections.abc import Callable

from grader.authoring import Arguments, Box, Coin, Draws, InGuest, Script

from ..tries import HARD

Solution = tuple[int, ...]


def by_sum() -> Callable[[Solution], int]:
    return sum


VALUE = InGuest(by_sum, plain=sum)
HUGE = 10**30
EDGE_CASES = [((), (1,)), ((), (-1,)), ((0, 2), (1,)), ((HUGE,), (HUGE + 1,)), ((-HUGE,), (-HUGE - 1,))]


def scripted(rng: Draws, size: int) -> Arguments:
    *first, later = rng.list(lambda: tuple(rng.list(lambda: rng.randint(-size, size), min(size, 2), 1)), size, 1)
    return Script(first, later), VALUE, 0.7, rng.choice((0.01, 0.9)), rng.choice((True, False))


def is_best(answer: Solution, attempt: Box, value: object, epsilon: float, delta: float, maximize: bool) -> bool | str:
    if answer not in attempt.results:
        return "`attempt` did not give it that solution"
    best = (max if maximize else min)(attempt.results, key=sum)
    return sum(answer) == sum(best) or f"its value is {sum(answer)}, but it also drew {best}, of value {sum(best)}"


def rare_targets(rng: Draws) -> list[Arguments]:
    """The target is the value 0."""
    spread = Box(lambda rng: (rng.randrange(-70, 30),), "lambda: (random.randrange(-70, 30),)")
    return [(Coin(epsilon, (0,), (1,)), VALUE, epsilon, delta, False) for epsilon, delta in HARD] + [
        (Coin(0.05, (0,), (-1,)), VALUE, 0.05, 0.2, True),
        (spread, VALUE, 0.3, 0.2, True),
    ]
