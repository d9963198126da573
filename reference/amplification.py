"""Making a randomized algorithm more reliable by running it again. Throughout, 0 < ε, δ < 1."""

import math
import random
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def repetitions(epsilon: float, delta: float) -> int:
    """N = ⌈ln(1/δ)/ε⌉: N tries that each succeed with probability ε all fail with (1−ε)^N ≤ e^−εN ≤ δ.

    >>> repetitions(0.1, 0.1)
    24
    """
    return math.ceil(math.log(1 / delta) / epsilon)


def repeat_las_vegas(attempt: Callable[[], Result | None], epsilon: float, delta: float) -> Result | None:
    """The first result of `attempt`, which gives one with probability at least ε and None otherwise.

    It gives up, with probability at most δ, after ⌈ln(1/δ)/ε⌉ calls.

    >>> repeat_las_vegas(iter([None, None, 0]).__next__, 0.5, 0.01)
    0
    """
    for _ in range(repetitions(epsilon, delta)):
        result = attempt()
        if result is not None:
            return result
    return None


def amplify_one_sided(test: Callable[[], bool], epsilon: float, delta: float) -> bool:
    """The answer of a test that is always true on yes, and false with probability at least ε on no.

    It is never wrong on yes, and is wrong on no with probability at most δ. At most ⌈ln(1/δ)/ε⌉ calls.

    >>> amplify_one_sided(iter([True, True, False]).__next__, 0.5, 0.01)
    False
    """
    return all(test() for _ in range(repetitions(epsilon, delta)))


def majority_vote(test: Callable[[], bool], epsilon: float, delta: float) -> bool:
    """The answer of a test that is right with probability at least ½ + ε.

    It is wrong with probability at most δ, and makes ⌈4 ln(1/δ)/ε²⌉ calls, or one more to rule out a tie.

    >>> majority_vote(lambda: random.random() < 0.8, 0.3, 0.001)
    True
    """
    votes = math.ceil(4 * math.log(1 / delta) / epsilon**2)
    if votes % 2 == 0:
        votes += 1
    return 2 * sum(test() for _ in range(votes)) > votes


def best_of(
    attempt: Callable[[], Result],
    value: Callable[[Result], float],
    epsilon: float,
    delta: float,
    maximize: bool,
) -> Result:
    """The best by `value` of ⌈ln(1/δ)/ε⌉ solutions drawn from `attempt`.

    If one draw reaches some target with probability at least ε, the best misses it with at most δ.

    >>> best_of(["ab", "a", "abc"].pop, len, 0.5, 0.25, maximize=False)
    'a'
    """
    solutions = (attempt() for _ in range(repetitions(epsilon, delta)))
    return max(solutions, key=value) if maximize else min(solutions, key=value)


def decide(proves_yes: Callable[[], bool], proves_no: Callable[[], bool]) -> bool:
    """The true answer. Its test returns true with probability at least ½, and the other test never does.

    It is never wrong, and makes at most 4 calls on average: RP ∩ co-RP ⊆ ZPP.

    >>> decide(lambda: False, lambda: random.random() < 0.5)
    False
    """
    while True:
        if proves_yes():
            return True
        if proves_no():
            return False


def stable_set(n: int, edges: list[tuple[int, int]]) -> list[int]:
    """Vertices with no edge between them, np − mp² or more on average for p = min(1, n/2m). O(n+m).

    Keep each vertex with probability p, then drop one end of each edge that is left.

    >>> stable_set(3, [(0, 1)])
    [0, 2]
    """
    p = min(1, n / (2 * len(edges))) if edges else 1
    kept = [random.random() < p for _ in range(n)]
    for u, v in edges:
        if kept[u]:
            kept[v] = False
    return [v for v in range(n) if kept[v]]
