import math


def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, math.isqrt(n) + 1))
