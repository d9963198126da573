from math import isqrt

from grader.authoring import Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, constant, linear
from reference.primality import find_divisor

from ..primes import composite, next_prime, prime


def is_proper(divisor: int | None, n: int, tries: int) -> bool | str:
    if divisor is not None and not 1 < divisor < n:
        return f"a proper divisor lies strictly between 1 and {n}"
    return divisor is None or n % divisor == 0 or f"that does not divide {n}"


def all_guesses_fail(n: int, tries: int) -> float:
    guesses = range(2, isqrt(n) + 1)
    return (sum(n % guess != 0 for guess in guesses) / len(guesses)) ** tries


def composites(rng: Draws) -> list[Case]:
    """The only divisor in the range is at its top, at its bottom or in between."""
    small = [((2, 2), 1), ((3, 3), 1), ((2, 5), 1), ((3, 3), 2), ((3, 7), 2), ((5, 7), 3)]
    return [composite(*case) for case in (*small, ((101, 101), 80), ((prime(rng, 7), prime(rng, 9)), 100))]


exercise = Exercise(
    Function(
        find_divisor,
        Correct(
            "Never gives a false divisor",
            25,
            inputs=lambda rng, bits: (rng.randint(4, 2 ** (bits + 1)), rng.choice((1, 10))),
            up_to=46,
            hint="Guess only numbers that are at least 2, test the remainder, and return `None` if no guess divides n.",
        ),
        ErrorRate(
            "Succeeds as often as uniform guesses do",
            45,
            cases=composites,
            wrong=lambda divisor, n, tries: divisor is None,
            event="no divisor",
            bound=all_guesses_fail,
            worse=lambda n, tries: (1 + 2 * all_guesses_fail(n, tries)) / 3,
            exact=128,
            hint="Make a new random guess for each try, from 2 to ⌊√n⌋ with both ends included.",
        ),
        Growth(
            "Takes O(tries) time",
            10,
            bound=linear("tries"),
            families={"a large prime": lambda rng, tries: (2**24 - 3, tries)},
            sizes=(100, 400, 1600),
            limit=2,
            hint="Each try is one guess and one division. You need not remember the earlier guesses.",
        ),
        Growth(
            "Takes no longer on a larger n",
            20,
            bound=constant(),
            families={"primes": lambda rng, n: (next_prime(n), 100)},
            sizes=(4 * 10**9, 25 * 10**10, 16 * 10**12),
            limit=2,
            hint="Do not list or search the numbers up to √n. `random.randint` draws one directly.",
        ),
        verify=is_proper,
    ),
    order=2,
    difficulty=1,
)
