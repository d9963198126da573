# Caught by: Tells primes from other numbers
import math


def is_prime(n):
    return n > 0 and all(n % d for d in range(2, math.isqrt(n) + 1))
