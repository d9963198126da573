from itertools import compress
from math import isqrt


def is_prime(n):
    """Cross out the even numbers and the multiples of 3, then divide by what is left."""
    if n < 4:
        return n > 1
    top = isqrt(n)
    worth = bytearray([1]) * (top + 1)
    worth[:2] = b"\0\0"
    for p in (2, 3):
        worth[p * p::p] = bytes(len(range(p * p, top + 1, p)))
    return not any(n % d == 0 for d in compress(range(top + 1), worth))
