from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.primality import miller_rabin, split_twos

from ..primes import AWKWARD_PRIMES, carmichael, composite, near_the_bound, next_prime, prime

# These composites pass the test with every prime base up to 7, 31 and 41.
BEAT_FIXED_BASES = [(151, 751, 28351), (149491, 747451, 34233211), (1287836182261, 2575672364521)]


def prime_or_even(rng: Draws, bits: int) -> Arguments:
    n = rng.randint(1, 2**bits)
    return next_prime(n) if n % 2 and n > 1 else n, rng.randint(1, 2)


def composites(rng: Draws) -> list[Case]:
    hard = [(31, 61), *BEAT_FIXED_BASES, near_the_bound(rng, 28), carmichael(rng, 22)]
    return [composite(factors, 1) for factors in hard] + [composite(hard[-2], 2), composite((65537, 65537), 1)]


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
            "Accepts every prime, and rejects 1 and even numbers",
            30,
            inputs=prime_or_even,
            examples=[(n, 2) for n in (*AWKWARD_PRIMES, 2**200)],
            up_to=64,
            count=30,
            seeds=6,
            hint="Deal with 1, 2, 3 and even numbers first. Then draw bases from 2 to n − 2, and use only integers.",
        ),
        ErrorRate(
            "Errs with probability at most 4^−rounds",
            40,
            cases=composites,
            wrong=lambda said_prime, n, rounds: said_prime,
            event="the answer “prime”",
            bound=lambda n, rounds: 4**-rounds,
            worse=lambda n, rounds: 0.5 if rounds == 1 else 0.2,
            hint="Do you look at the square roots of 1, and not just at aⁿ⁻¹? Is each round's base new and random?",
        ),
        Growth(
            "Takes time polynomial in the number of bits",
            15,
            bound=power(3, "bits"),
            families={"primes": lambda rng, bits: (prime(rng, bits), 2)},
            sizes=(32, 64, 128),
            cap=500,
            hint="Never loop up to n or √n. `pow(a, d, n)` squares and multiplies, reducing at each step.",
        ),
    ),
    order=5,
    difficulty=3,
)
