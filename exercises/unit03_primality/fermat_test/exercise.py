from grader.authoring import Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, Randomized, power
from reference.primality import fermat

from .. import primes
from ..primes import AWKWARD_PRIMES, composite, near_the_bound, prime, pseudoprime

SIZES = (32, 64, 128)

# Every base up to 42 is a liar for this product, although it is not a Carmichael number.
BEATS_FIXED_BASES = (1287836182261, 2575672364521)


def composites(rng: Draws) -> list[Case]:
    hard, large = near_the_bound(rng, 44), pseudoprime(rng, 127, 101)
    pseudoprimes = [(11, 31), BEATS_FIXED_BASES, pseudoprime(rng, 20, 2), pseudoprime(rng, 31, 13), large]
    return [
        *(composite(pair, 1) for pair in ((2, 2), (2, 3), (3, 3), (2, prime(rng, 40)), hard)),
        *(composite(pair, 3) for pair in pseudoprimes),
        *primes.ordinary_composites(rng, (*SIZES, 256), 2),
        composite(hard, 4),
        composite(hard, 200),
        composite(large, 80),
    ]


exercise = Exercise(
    Function(
        fermat,
        Correct(
            "Accepts every prime",
            25,
            inputs=primes.prime_and_rounds,
            examples=[*((n, 2) for n in AWKWARD_PRIMES), (5, 200), (2**89 - 1, 200)],
            up_to=256,
            count=12,
            seeds=4,
            hint="For n = 2 there is no base to draw. A base must never be 0 or n, and the power must stay an integer.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            40,
            cases=composites,
            wrong=lambda said_prime, n, rounds: said_prime,
            event="the answer “prime”",
            bound=lambda n, rounds: 2**-rounds,
            worse=lambda n, rounds: {1: 0.8, 4: 0.24}.get(rounds, 0.9),
            exact=64,
            hint="Draw a new base from the whole range in each round, and say “prime” only if aⁿ⁻¹ ≡ 1 in all of them.",
        ),
        Randomized("Draws its bases at random", 20, cases=primes.large_primes),
        Growth(
            "Takes time polynomial in the number of bits",
            15,
            bound=power(3, "bits"),
            families={"primes": lambda rng, bits: (prime(rng, bits), 2)},
            sizes=SIZES,
            cap=500,
            hint="`a ** (n - 1) % n` builds the whole power first. `pow(a, n - 1, n)` reduces at each step.",
        ),
    ),
    order=4,
)
