"""Primes, and the composites that are most easily mistaken for primes, drawn from the seed."""

from collections.abc import Sequence
from math import gcd, prod

from grader.authoring import Case, Draws
from reference.primality import is_witness, miller_rabin

_SMALL_PRIMES = [n for n in range(2, 200) if all(n % divisor for divisor in range(2, n))]
_SIEVE = prod(_SMALL_PRIMES)

# Primes where a float loses digits, where n − 1 has many factors 2, and at the top of the range.
AWKWARD_PRIMES = [65537, 3 * 2**30 + 1, 18014398509482143, 2**64 - 2**32 + 1, 2**127 - 1, 3 * 2**189 + 1, 2**256 - 189]


def all_prime(*numbers: int) -> bool:
    sieved = all(n < 200 or gcd(n, _SIEVE) == 1 for n in numbers)
    return sieved and all(miller_rabin(n, rounds) for rounds in (1, 20) for n in numbers)


def next_prime(n: int, step: int = 1) -> int:
    while not all_prime(n):
        n += step
    return n


def prime(rng: Draws, bits: int) -> int:
    return next_prime(1 << bits - 1 | rng.getrandbits(bits - 1))


def any_prime(rng: Draws, bits: int) -> int:
    """A prime of up to about so many bits. In half of the larger ones, n − 1 has many factors 2."""
    step = 1 << (rng.randrange(2) * bits // 2 if bits > 16 else 0)
    top = min(2**bits, 2**256 - 2**160)  # the next prime still has 256 bits
    return next_prime(rng.randint(1, top // step) * step + 1, step)


def prime_and_rounds(rng: Draws, bits: int) -> tuple[int, int]:
    """Mostly few rounds. Now and then as many as the hardest composites get, so that those do not stand out."""
    return any_prime(rng, bits), rng.choice((1, 1, 2, 3, 4, 200 if bits <= 100 else 50))


def _factors(
    rng: Draws, bits: int, start: int, step: int, multiples: Sequence[int], squares: Sequence[int] = ()
) -> tuple[int, ...]:
    """Primes kh + 1, one for each k in `multiples`, where h has about so many bits and is `start` modulo `step`.

    The last of them is a square modulo each prime in `squares`.
    """
    while True:
        h = rng.randrange(2 ** (bits - 1) // step, 2**bits // step) * step + start
        factors = tuple(k * h + 1 for k in multiples)
        if all(pow(factors[-1], q // 2, q) == 1 for q in squares) and all_prime(*factors):
            return factors


def near_the_bound(rng: Draws, bits: int) -> tuple[int, ...]:
    """The factors of p(2p − 1). Half of the bases fool Fermat's test, and a quarter fool Miller-Rabin."""
    return _factors(rng, bits, 6, 12, (1, 2))


def carmichael(rng: Draws, bits: int) -> tuple[int, ...]:
    """The factors of a Chernick number, on which nearly all bases fool Fermat's test."""
    return _factors(rng, bits, 6, 12, (1, 2, 3))


def pseudoprime(rng: Draws, bits: int, last_base: int) -> tuple[int, ...]:
    """The factors of p(2p − 1), which is no Carmichael number, but fools Fermat's test with each base up to the last.

    Its liars are the squares modulo 2p − 1. By quadratic reciprocity, every prime that divides p − 1 is one,
    and so is every prime modulo which 2p − 1 is a square.
    """
    bases = [p for p in _SMALL_PRIMES if p <= last_base]
    return _factors(rng, bits, 0, 2 * prod(bases[:22]), (1, 2), bases[22:])


def strong_pseudoprime(rng: Draws, bits: int, last_base: int) -> tuple[int, ...]:
    """The same for Miller-Rabin. It searches, so keep to a few bases."""
    while True:
        factors = pseudoprime(rng, bits, last_base)
        if not any(is_witness(base, prod(factors)) for base in range(2, last_base + 1)):
            return factors


def fools_small_bases(rng: Draws) -> tuple[int, ...]:
    """The factors of a number of about 255 bits that fools Miller-Rabin with every base up to 52, by Arnault's method.

    With h ≡ 6 (mod 9) and 5 | h, (h + 1)(5h + 1)(9h + 1) is a Carmichael number. As each factor is 3 modulo 4, its
    liars are the quarter of the bases that are squares modulo all factors or none. So is each prime that divides h.
    """
    odd = prod(p for p in _SMALL_PRIMES if 5 <= p <= 47)
    start = next(h for h in range(0, 36 * odd, odd) if h % 36 == 6)
    return _factors(rng, 83, start, 36 * odd, (1, 5, 9))


def ordinary_composites(rng: Draws, sizes: Sequence[int], rounds: int) -> list[Case]:
    """A product of two large primes for each number of bits, the square of a prime, and the top of the range."""
    pairs = [(prime(rng, bits // 2), prime(rng, bits // 2)) for bits in sizes] + [(prime(rng, 48),) * 2]
    return [composite(pair, rounds) for pair in (*pairs, (2**128 - 1, 2**128 + 1))]


def large_primes(rng: Draws) -> list[tuple[int, int]]:
    """No fixed list of bases is known to decide numbers of this size."""
    return [(prime(rng, 160), rounds) for rounds in (1, 20)]


def composite(factors: tuple[int, ...], rounds: int) -> Case:
    return Case((prod(factors), rounds), f"It is not prime: {prod(factors)} = {' × '.join(map(str, factors))}.")
