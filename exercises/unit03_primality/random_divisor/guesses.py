"""Numbers on which guesses rarely succeed, and numbers that notice what they are divided by."""

from collections.abc import Callable
from functools import cache
from math import isqrt, prod
from typing import Any

from grader.authoring import Arguments, Case, Draws, InGuest, count

from ..primes import composite, next_prime, prime

MANY_DIVISORS = (2,) * 5 + (3,) * 3 + (5, 5, 7, 11, 13, 17, 19, 23, 29)


@cache
def _divisors(n: int) -> frozenset[int]:
    least = next((d for d in range(2, isqrt(n) + 1) if n % d == 0), n)
    return frozenset({1} if n == 1 else {d * k for d in _divisors(n // least) for k in (1, least)})


def all_guesses_fail(n: int, tries: int) -> float:
    root = isqrt(n)
    return (1 - sum(2 <= d <= root for d in _divisors(n)) / (root - 1)) ** tries


def clearly_worse(n: int, tries: int) -> float:
    return (1 + 2 * all_guesses_fail(n, tries)) / 3 if tries < 1000 else 0.7


def composites(rng: Draws) -> list[Case]:
    """The only divisor in the range is at its top, at its bottom or in between. The last number has thousands."""
    small = [((2, 2), 1), ((3, 3), 1), ((2, 5), 1), ((3, 3), 2), ((3, 7), 2), ((5, 7), 3)]
    square, largest = (next_prime(rng.randrange(2100, 2900)),) * 2, prod(MANY_DIVISORS) * rng.randrange(41, 60)
    return [
        *(composite(*case) for case in small),
        composite((prime(rng, 6), prime(rng, 8)), 100),
        composite(square, 10_000),
        Case((largest, 9000), "It has thousands of divisors."),
    ]


def watched(n: int, tries: int) -> int:
    """n, as an integer that counts the different numbers by which its remainder is taken."""
    seen, root = set[int](), isqrt(n)

    def watching(name: str) -> Callable[[int, Any], Any]:
        def operation(number: int, guess: Any) -> Any:
            if guess not in seen:
                seen.add(guess)
                count("too many" if len(seen) > tries + 30 else "guesses")
                if not root // 8 < guess <= root:
                    count("low")
                if guess > root - root // 8:
                    count("high")
            return getattr(int, name)(number, guess)

        return operation

    integer: type[int] = type("int", (int,), {name: watching(name) for name in ("__mod__", "__divmod__")})
    return integer(n)


def watched_prime(bits: int, tries: int) -> Callable[[Draws], Arguments]:
    def arguments(rng: Draws) -> Arguments:
        n = prime(rng, bits)
        return InGuest(watched, n, tries, plain=n), tries

    return arguments


def only_guesses(observed: dict[str, Any]) -> bool:
    """200 uniform guesses miss the first or the last eighth of their range with probability below 10⁻¹¹.

    A guess above the range counts for both, which leaves that mistake to the check of the error rate.
    """
    spread = observed.get("guesses", 0) < 200 or (observed.get("low") and observed.get("high"))
    return bool(spread) and not observed.get("too many")
