from functools import cache
from math import gcd, prod

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, Randomized, power
from reference.primality import miller_rabin, split_twos

from .. import primes
from ..primes import AWKWARD_PRIMES, composite, near_the_bound, prime

SIZES = (32, 64, 128)

# These composites pass the test with every prime base up to 7, 31 and 41.
BEAT_FIXED_BASES = [(151, 751, 28351), (149491, 747451, 34233211), (1287836182261, 2575672364521)]

# This one, of the form in `fools_small_bases`, passes with every base up to 108. It is too rare to draw.
BEATS_A_HUNDRED_BASES = tuple(k * 11297620227050656931225850 + 1 for k in (1, 5, 9))


@cache
def even_with_liars() -> dict[int, float]:
    """Even numbers, each with the share of its bases other than 1 for which aⁿ⁻¹ ≡ 1."""
    odd_primes = [p for p in range(3, 500, 2) if primes.all_prime(p)]
    liars = {n: prod(gcd(p - 1, n - 1) for p in odd_primes if n % p == 0) - 1 for n in range(4, 2000, 2)}
    return {n: count / n for n, count in liars.items() if count}


def not_odd(rng: Draws, size: int) -> Arguments:
    if rng.randrange(8) == 0:
        return 2 * rng.randint(2, 2**size), 1
    shares = even_with_liars()
    return rng.choices(list(shares), [share**2 for share in shares.values()])[0], 1


def composites(rng: Draws) -> list[Case]:
    hard, large = near_the_bound(rng, 44), primes.fools_small_bases(rng)
    pseudoprimes = [*BEAT_FIXED_BASES, primes.strong_pseudoprime(rng, 20, 2), primes.strong_pseudoprime(rng, 31, 7)]
    return [
        *(composite(factors, 1) for factors in ((31, 61), hard, primes.carmichael(rng, 26))),
        *(composite(factors, 3) for factors in (*pseudoprimes, large)),
        *primes.ordinary_composites(rng, (*SIZES, 256), 3),
        composite(BEATS_A_HUNDRED_BASES, 5),
        composite(hard, 2),
        composite(hard, 200),
        composite(large, 50),
    ]


exercise = Exercise(
    Function(
        split_twos,
        Correct(
            "Splits off every factor 2",
            15,
            inputs=lambda rng, bits: (rng.randint(1, 2**bits) << rng.randint(0, bits),),
            up_to=128,
            hint="Start with k = 0, and halve with `//`: `/` gives a float, which loses digits.",
        ),
    ),
    Function(
        miller_rabin,
        Correct(
            "Accepts every prime",
            20,
            inputs=primes.prime_and_rounds,
            examples=[*((n, 3) for n in AWKWARD_PRIMES), (5, 200), (2**89 - 1, 200)],
            up_to=256,
            count=12,
            seeds=4,
            hint="Deal with 2 and 3 first. Then draw bases from 2 to n − 2, and use only integers.",
        ),
        Correct(
            "Rejects 1 and even numbers",
            5,
            inputs=not_odd,
            examples=[(1, 1), (1, 200), (4, 1), (6, 1), (2**200, 2)],
            up_to=255,
            count=120,
            hint="Deal with these before you draw a base: some even numbers pass a round.",
        ),
        ErrorRate(
            "Errs with probability at most 4^−rounds",
            30,
            cases=composites,
            wrong=lambda said_prime, n, rounds: said_prime,
            event="the answer “prime”",
            bound=lambda n, rounds: 4**-rounds,
            worse=lambda n, rounds: {1: 0.5, 2: 0.2, 5: 0.2}.get(rounds, 0.9),
            hint="Do you look at the square roots of 1, and not just at aⁿ⁻¹? Does every round get a new base?",
        ),
        Randomized("Draws its bases at random", 15, cases=primes.large_primes),
        Growth(
            "Takes time polynomial in the number of bits",
            15,
            bound=power(3, "bits"),
            families={"primes": lambda rng, bits: (prime(rng, bits), 3)},
            sizes=SIZES,
            cap=500,
            hint="Never loop up to n or √n. `pow(a, d, n)` squares and multiplies, reducing at each step.",
        ),
    ),
    order=5,
    difficulty=3,
)
