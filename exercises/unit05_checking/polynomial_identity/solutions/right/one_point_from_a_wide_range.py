import math
import random


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials)


def same_product(ps, qs, rounds):
    x = random.randrange(sum(map(len, ps + qs)) << rounds)
    return value(ps, x) == value(qs, x)
