from grader.authoring import Behaves, Correct, ErrorRate, Exercise, Function, Growth, Randomized, constant, linear
from reference.primality import find_divisor

from ..primes import next_prime, prime
from .guesses import all_guesses_fail, clearly_worse, composites, only_guesses, watched_prime


def is_proper(divisor: int | None, n: int, tries: int) -> bool | str:
    if divisor is not None and not 1 < divisor < n:
        return f"a proper divisor lies strictly between 1 and {n}"
    return divisor is None or n % divisor == 0 or f"that does not divide {n}"


exercise = Exercise(
    Function(
        find_divisor,
        Behaves(
            "Makes up to `tries` guesses, from the whole range",
            case=[watched_prime(*case) for case in ((14, 1), (24, 10), (32, 300), (48, 300))],
            holds=only_guesses,
            otherwise="It divided a prime by far more than `tries` numbers, or only by those in a part of the range.",
            hint="Do not search. Draw each guess from all of 2 to ⌊√n⌋, and stop after `tries` of them.",
        ),
        Correct(
            "Never gives a false divisor",
            25,
            inputs=lambda rng, bits: (rng.randint(4, 2 ** (bits + 2) - 1), rng.choice((1, 10))),
            up_to=46,
            hint="Guess only numbers that are at least 2, test the remainder, and return `None` if no guess divides n.",
        ),
        ErrorRate(
            "Succeeds as often as uniform guesses do",
            35,
            cases=composites,
            wrong=lambda divisor, n, tries: divisor is None,
            event="no divisor",
            bound=all_guesses_fail,
            worse=clearly_worse,
            exact=128,
            hint="Make a new random guess for each try, from 2 to ⌊√n⌋ with both ends included.",
        ),
        Randomized("Draws its guesses at random", 10, cases=lambda rng: [(prime(rng, 24) * prime(rng, 24), 20)]),
        Growth(
            "Takes O(tries) time",
            10,
            bound=linear("tries"),
            families={"a large prime": lambda rng, tries: (prime(rng, 24), tries)},
            sizes=(100, 400, 1600),
            limit=2,
            hint="Each try is one guess and one division. You need not remember the earlier guesses.",
        ),
        Growth(
            "Takes no longer on a larger n",
            20,
            bound=constant(),
            families={"primes": lambda rng, n: (next_prime(n + rng.randrange(n // 8 + 1)), 100)},
            sizes=(4 * 10**9, 25 * 10**10, 16 * 10**12),
            limit=2,
            hint="Do not list or search the numbers up to √n. `random.randint` draws one directly.",
        ),
        verify=is_proper,
    ),
    order=2,
    difficulty=1,
)
