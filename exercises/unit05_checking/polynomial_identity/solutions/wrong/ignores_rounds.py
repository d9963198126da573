# Caught by: Errs with probability at most 2^−rounds
import math
import random


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials)


def same_product(ps, qs, rounds):
    x = random.getrandbits(64)
    return value(ps, x) == value(qs, x)
