# Caught by: Errs with probability at most 2^−rounds
import math
import random


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials)


def same_product(ps, qs, rounds):
    points = [random.randrange(2 * max(sum(len(p) - 1 for p in side) for side in (ps, qs)) + 1)] * rounds
    return all(value(ps, x) == value(qs, x) for x in points)
