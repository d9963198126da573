from grader.authoring import Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.primality import fermat

from ..primes import AWKWARD_PRIMES, composite, near_the_bound, next_prime, prime

# Every base up to 42 is a liar for this product, although it is not a Carmichael number.
BEATS_FIXED_BASES = (1287836182261, 2575672364521)


def composites(rng: Draws) -> list[Case]:
    hard = near_the_bound(rng, 28)
    factors = [(2, 2), (2, 3), (3, 3), (11, 31), BEATS_FIXED_BASES, hard]
    return [composite(pair, 1) for pair in factors] + [composite(hard, 2), composite(hard, 4)]


exercise = Exercise(
    Function(
        fermat,
        Correct(
            "Accepts every prime",
            30,
            inputs=lambda rng, bits: (next_prime(rng.randint(2, 2**bits)), rng.choice((1, 4))),
            examples=[(n, 1) for n in AWKWARD_PRIMES],
            up_to=64,
            count=20,
            seeds=4,
            hint="For n = 2 there is no base to draw. A base must never be 0 or n, and the power must stay an integer.",
        ),
        ErrorRate(
            "Errs with probability at most 2^−rounds",
            50,
            cases=composites,
            wrong=lambda said_prime, n, rounds: said_prime,
            event="the answer “prime”",
            bound=lambda n, rounds: 2**-rounds,
            worse=lambda n, rounds: {1: 0.8, 2: 0.49, 4: 0.24}[rounds],
            exact=64,
            hint="Draw a new base from the whole range in each round, and say “prime” only if aⁿ⁻¹ ≡ 1 in all of them.",
        ),
        Growth(
            "Takes time polynomial in the number of bits",
            20,
            bound=power(3, "bits"),
            families={"primes": lambda rng, bits: (prime(rng, bits), 2)},
            sizes=(32, 64, 128),
            cap=500,
            hint="`a ** (n - 1) % n` builds the whole power first. `pow(a, n - 1, n)` reduces at each step.",
        ),
    ),
    order=4,
)
