"""Telling primes from composites, by searching for a divisor or for a witness."""

import math
import random


def is_prime(n: int) -> bool:
    """Whether n is prime, by O(√n) trial divisions: exponential in the length of n.

    >>> [n for n in range(20) if is_prime(n)]
    [2, 3, 5, 7, 11, 13, 17, 19]
    """
    return n >= 2 and all(n % divisor != 0 for divisor in range(2, math.isqrt(n) + 1))


def find_divisor(n: int, tries: int) -> int | None:
    """A proper divisor of n ≥ 4 among `tries` uniform guesses in 2..√n, or None. O(tries) divisions.

    For the square of a prime, one guess succeeds with probability only 1/(√n − 1).

    >>> find_divisor(6, 1), find_divisor(101, 50)
    (2, None)
    """
    root = math.isqrt(n)
    for _ in range(tries):
        guess = random.randrange(2, root + 1)
        if n % guess == 0:
            return guess
    return None


def power_mod(base: int, exponent: int, modulus: int) -> int:
    """base^exponent mod modulus, for exponent ≥ 0 and modulus ≥ 1, in O(log exponent) modular products.

    >>> power_mod(2, 10, 1000), power_mod(5, 0, 1)
    (24, 0)
    """
    if exponent < 0:
        raise ValueError(f"the exponent must be at least 0, not {exponent}")
    result, square = 1 % modulus, base % modulus
    while exponent > 0:  # the answer is always result · square^exponent
        if exponent % 2 == 1:
            result = result * square % modulus
        square = square * square % modulus
        exponent //= 2
    return result


def fermat(n: int, rounds: int) -> bool:
    """Whether n is probably prime, by Fermat's little theorem. O(log³ n) bit operations per round.

    A prime always passes. A composite passes with probability at most 2^−rounds, unless it is a
    Carmichael number.

    >>> fermat(101, 20), fermat(100, 20)
    (True, False)
    """
    if n <= 2:
        return n == 2
    return all(pow(random.randrange(2, n), n - 1, n) == 1 for _ in range(rounds))


def split_twos(m: int) -> tuple[int, int]:
    """(k, d) with m = d · 2^k and d odd, for m ≥ 1, in O(log m) halvings.

    >>> split_twos(40), split_twos(7)
    ((3, 5), (0, 7))
    """
    if m < 1:
        raise ValueError(f"m must be at least 1, not {m}")
    k, d = 0, m
    while d % 2 == 0:
        k, d = k + 1, d // 2
    return k, d


def is_witness(base: int, n: int) -> bool:
    """Whether a base in 1..n−1 proves the odd n ≥ 3 composite, in O(log n) modular products.

    Modulo a prime, base^(n−1) is 1 and the only square roots of 1 are ±1. So with n − 1 = d · 2^k, the
    sequence base^d, base^2d, base^4d, … starts at 1 or passes through −1.

    >>> is_witness(2, 2047), is_witness(3, 2047)
    (False, True)
    """
    k, d = split_twos(n - 1)
    x = pow(base, d, n)
    if x == 1:
        return False
    for _ in range(k):
        if x == n - 1:
            return False
        x = x * x % n
    return True


def miller_rabin(n: int, rounds: int) -> bool:
    """Whether n is probably prime. O(log³ n) bit operations per round.

    A prime always passes. Every composite passes with probability at most 4^−rounds.

    >>> miller_rabin(2**61 - 1, 20), miller_rabin(561, 20)
    (True, False)
    """
    if n < 2 or n % 2 == 0:
        return n == 2
    return not any(is_witness(random.randrange(2, n), n) for _ in range(rounds))
