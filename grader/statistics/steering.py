"""Evidence that an event is likelier than a tiny bound, from one run that was searched for.

Each random choice of a run has its own list of independent candidates, and `tries` says which candidate each one
takes. Any fixed `tries` gives a truly random run, which errs with the code's own probability p. Give each `tries` a
weight, with a total of at most 1. The weights of those that err then add up to p on average, so by Markov's inequality
one of them exceeds p / risk with probability at most `risk`, however it was found.

Probabilities are kept as bits, -log2(p), since they may be too small for a float.
"""

from collections.abc import Callable, Sequence
from math import comb, log2

from grader.sandbox.guest.protocol import MOST_STEERED

_MOST_TRIES = 48  # of one choice
_SLACK = 14  # the most bits by which the first choices may exceed their share, before the search gives up
_LENGTH = log2(MOST_STEERED + 1)


def bits_of(tries: Sequence[int]) -> float:
    """The weight of `tries`: one share for each length, divided by Laplace's rule over candidates taken and refused."""
    taken, refused = len(tries), sum(tries)
    return _LENGTH + log2((taken + refused + 1) * comb(taken + refused, refused))


def loosen(errs: Callable[[list[int]], int | None], choices: int, allowed: float) -> list[int] | None:
    """From an erring run of so many dictated choices to one of random candidates, of at most `allowed` bits.

    `errs(tries)` runs with these candidates first and dictated choices after them. It gives the number of choices if
    the run errs. Choices that do not matter are passed in growing blocks.
    """
    tries: list[int] = []
    block, attempt = 1, 0
    while len(tries) < choices:
        longer = [*tries, attempt, *[0] * (min(block, choices - len(tries)) - 1)]
        if (made := errs(longer)) is not None:
            tries, choices = longer, min(made, MOST_STEERED)
            block, attempt = 1 if attempt else 2 * block, 0
        elif block > 1:
            block = 1
        else:
            attempt += 1
        share = (allowed - _LENGTH) * (len(tries) + 1) / max(1, choices)
        if attempt == _MOST_TRIES or bits_of([*tries, attempt]) - _LENGTH > share + min(_SLACK, allowed / 8):
            return None
    return tries if bits_of(tries) < allowed else None
