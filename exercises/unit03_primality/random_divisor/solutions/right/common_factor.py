from math import gcd, isqrt
from random import randint


def find_divisor(n, tries):
    factors = [gcd(n, randint(2, isqrt(n))) for _ in range(tries)]
    if max(factors) > 1:
        return n // max(factors)
