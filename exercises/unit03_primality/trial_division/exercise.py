from math import isqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, power
from reference.primality import is_prime

from ..primes import all_prime, next_prime

# Composites that pass Fermat's test or a test with fixed bases, or whose least divisor is large.
DECEPTIVE = [341, 561, 1729, 2047, 1373653, 25326001, 3215031751, 2**32 + 1, 131071**2]
DECEPTIVE += [1171 * 2341 * 3511, 1297 * 2593 * 3889, 51001 * 102001]


def pseudoprime(rng: Draws, n: int) -> Arguments:
    """A product p(2p − 1) of two primes, not far above n, on which the bases 2 and 3 fool Fermat's test."""
    p = isqrt(n // 2) + rng.randrange(isqrt(n) // 4 + 1)
    while not (p % 12 == 1 and all_prime(p, 2 * p - 1)):
        p += 1
    return (p * (2 * p - 1),)


def semiprime(rng: Draws, n: int) -> Arguments:
    p = next_prime(isqrt(n) - rng.randrange(isqrt(n) // 8 + 1))
    return (p * next_prime(n // p),)


def number(rng: Draws, size: int) -> Arguments:
    """The largest size reaches nearly to 2³⁴, and leaves room for the next prime."""
    n = rng.randrange(2**size) if size < 20 else rng.randrange(2**29, 2**34 - 2**26)
    p = next_prime(isqrt(n))
    return (rng.choice((n, next_prime(n), p * p, p * next_prime(p + 1))),)


exercise = Exercise(
    Function(
        is_prime,
        Correct(
            "Tells primes from other numbers",
            70,
            inputs=number,
            examples=[(n,) for n in (*range(130), *DECEPTIVE, 2**34 - 41)],
            tiny=120,
            count=24,
            hint="0 and 1 are not prime, and 2 is. The last divisor to try is √n itself.",
        ),
        Growth(
            "Takes O(√n) time",
            30,
            bound=power(0.5),
            families={"primes": lambda rng, n: (next_prime(n + rng.randrange(1000)),)},
            untimed={"products of two primes": semiprime, "composites that look prime": pseudoprime},
            sizes=(2 * 10**6, 3 * 10**7, 5 * 10**8),
            limit=1.8,
            hint="Stop at √n, not at n or n/2: `math.isqrt(n)` gives it, rounded down.",
        ),
    ),
    order=1,
    difficulty=1,
)
