"""Primes, and the composites that are most easily mistaken for primes, drawn from the seed."""

from math import gcd, prod

from grader.authoring import Case, Draws
from reference.primality import miller_rabin

_SMALL_PRIMES = prod((2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47))

# Primes where a float loses digits, where n − 1 has many factors 2, and at the top of the range.
AWKWARD_PRIMES = [65537, 3 * 2**30 + 1, 18014398509482143, 2**64 - 2**32 + 1, 2**127 - 1, 3 * 2**189 + 1, 2**256 - 189]


def all_prime(*numbers: int) -> bool:
    sieved = all(n < 50 or gcd(n, _SMALL_PRIMES) == 1 for n in numbers)
    return sieved and all(miller_rabin(n, rounds) for rounds in (1, 20) for n in numbers)


def next_prime(n: int) -> int:
    while not all_prime(n):
        n += 1
    return n


def prime(rng: Draws, bits: int) -> int:
    return next_prime(1 << bits - 1 | rng.getrandbits(bits - 1))


def near_the_bound(rng: Draws, bits: int) -> tuple[int, ...]:
    """The factors of p(2p − 1). Half of the bases fool Fermat's test, and a quarter fool Miller-Rabin."""
    while not all_prime(p := 1 << bits - 1 | rng.getrandbits(bits - 1) | 3, 2 * p - 1):
        pass
    return p, 2 * p - 1


def carmichael(rng: Draws, bits: int) -> tuple[int, ...]:
    """The factors of a Chernick number, on which nearly all bases fool Fermat's test."""
    while True:
        k = 1 << bits - 1 | rng.getrandbits(bits - 1) | 1
        if all_prime(*(factors := (6 * k + 1, 12 * k + 1, 18 * k + 1))):
            return factors


def composite(factors: tuple[int, ...], rounds: int) -> Case:
    return Case((prod(factors), rounds), f"It is not prime: {prod(factors)} = {' × '.join(map(str, factors))}.")
