# Caught by: Is not fooled at fixed points
import math
import random


def value(polynomials, x):
    return math.prod(sum(c * x**i for i, c in enumerate(p)) for p in polynomials) % 2**64


def same_product(ps, qs, rounds):
    points = [random.randrange(10**6) for _ in range(rounds)]
    return all(value(ps, x) == value(qs, x) for x in points)
