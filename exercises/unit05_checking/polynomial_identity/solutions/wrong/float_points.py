# Caught by: Accepts equal products
import math
import random


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials)


def same_product(ps, qs, rounds):
    points = [random.random() for _ in range(rounds)]
    return all(value(ps, x) == value(qs, x) for x in points)
