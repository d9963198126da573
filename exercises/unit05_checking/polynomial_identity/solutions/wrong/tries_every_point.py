# Caught by: Makes O(n) arithmetic operations a round
import math


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials)


def same_product(ps, qs, rounds):
    points = range(sum(map(len, ps + qs)))
    return all(value(ps, x) == value(qs, x) for x in points)
