"""Solutions to choose from: tuples of integers, whose value is their sum times a scale."""

from collections.abc import Callable

from grader.authoring import Arguments, Box, Coin, Draws, InGuest, Script

from ..parameters import ALMOST_ONE, between, delta_above
from ..tries import hard, most_tries

Solution = tuple[int, ...]

LEAST_EPSILON = 0.02
HUGE = 10**305
EDGE_CASES = [((), (1,)), ((), (-1,)), ((0, 2), (1,)), ((HUGE,), (HUGE + 1,)), ((-HUGE,), (-HUGE - 1,))]


def by_sum(scale: float) -> Callable[[Solution], float]:
    return lambda solution: scale * sum(solution)


def valued(scale: float) -> InGuest:
    """Checkers see the scale."""
    return InGuest(by_sum, scale, plain=scale)


def scripted(rng: Draws, size: int) -> Arguments:
    """The later solutions have a wider range, so the best often comes late."""
    epsilon = between(rng, ALMOST_ONE, max(LEAST_EPSILON, 0.7**size))
    delta = delta_above(rng, (epsilon * size) ** 2)

    def solution(largest: int) -> Solution:
        return tuple(rng.list(lambda: rng.randint(-largest, largest), min(size, 3), 1))

    *first, later = map(solution, range(1, most_tries(epsilon, delta) + 2))
    scale = rng.choice((1, -1, 0.25, -1e-20, 10**30))
    return Script(first, later), valued(scale), epsilon, delta, rng.choice((True, False))


def is_best(answer: Solution, attempt: Box, scale: float, epsilon: float, delta: float, maximize: bool) -> bool | str:
    if answer not in attempt.results:
        return "`attempt` did not give it that solution"
    value = by_sum(scale)
    best = (max if maximize else min)(attempt.results, key=value)
    mine, record = value(answer), value(best)
    return mine == record or f"its value is {mine}, but it also drew {best}, of value {record}"


def two_values(rng: Draws, epsilon: float, delta: float, maximize: bool) -> Arguments:
    good, gap, scale = rng.randint(-999, 999), rng.randint(1, 999), rng.choice((1, -1))
    poor = good - scale * gap if maximize else good + scale * gap
    return Coin(epsilon, (good,), (poor,), truth=[(good,)]), valued(scale), epsilon, delta, maximize


def many_values(rng: Draws, maximize: bool) -> Arguments:
    """An improvement is no sign that the target has been reached."""
    low, good = rng.randint(-999, 999), rng.randint(5, 10)
    shown = f"lambda: (random.randrange({low}, {low + 40}),)"
    attempt = Box(lambda rng: (rng.randrange(low, low + 40),), shown, truth=[(low + k,) for k in range(good)])
    return attempt, valued(-1 if maximize else 1), good / 40, between(rng, 0.2, 0.15), maximize


def rare_targets(rng: Draws) -> list[Arguments]:
    """The `truth` of each box lists the solutions that reach the target. The two directions take turns."""
    turn, (fixed, *pairs) = rng.randrange(2), hard(rng, LEAST_EPSILON)
    return [
        two_values(Draws(0), *fixed, False),
        *(two_values(rng, *pair, k % 2 == 0) for k, pair in enumerate(pairs, turn)),
        many_values(rng, turn == 0),
    ]


def misses(answer: Solution, attempt: Box, *_: object) -> bool:
    return answer not in attempt.truth
