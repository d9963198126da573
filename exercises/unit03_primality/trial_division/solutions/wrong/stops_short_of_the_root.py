# Caught by: Tells primes from other numbers
import math


def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, math.ceil(math.sqrt(n))))
