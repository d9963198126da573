from math import isqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, power
from reference.primality import is_prime

from ..primes import next_prime

# Composites that pass Fermat's test or a test with fixed bases, or whose least divisor is large.
DECEPTIVE = [341, 561, 1729, 2047, 1373653, 25326001, 3215031751, 2**32 + 1, 100003**2]


def number(rng: Draws, bits: int) -> Arguments:
    n = rng.randrange(2**bits)
    p = next_prime(isqrt(n))
    return (rng.choice((n, next_prime(n), p * p, p * next_prime(p + 1))),)


exercise = Exercise(
    Function(
        is_prime,
        Correct(
            "Tells primes from other numbers",
            70,
            inputs=number,
            examples=[(n,) for n in (*range(130), *DECEPTIVE, 2**32 + 15)],
            tiny=120,
            hint="0 and 1 are not prime, and 2 is. The last divisor to try is √n itself.",
        ),
        Growth(
            "Takes O(√n) time",
            30,
            bound=power(0.5),
            families={"primes": lambda rng, n: (next_prime(n + rng.randrange(1000)),)},
            sizes=(2 * 10**6, 3 * 10**7, 5 * 10**8),
            limit=1.8,
            hint="Stop at √n, not at n or n/2: `math.isqrt(n)` gives it, rounded down.",
        ),
    ),
    order=1,
    difficulty=1,
)
