# Caught by: Errs with probability at most 2^−rounds
import random
from functools import lru_cache


@lru_cache
def random_bits(n):
    return [random.getrandbits(1) for _ in range(n)]


def apply(m, v):
    return [sum(p * q for p, q in zip(row, v)) for row in m]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = random_bits(len(a))
        if apply(a, apply(b, r)) != apply(c, r):
            return False
    return True
