import random
from functools import reduce
from math import prod
def value(polys, x):
    return prod(reduce(lambda v, c: v * x + c, reversed(p), 0) for p in polys)
def same_product(ps, qs, rounds):
    points = [random.randint(-1000, 1000) for _ in range(rounds)]
    return all(value(ps, x) == value(qs, x) for x in points)
