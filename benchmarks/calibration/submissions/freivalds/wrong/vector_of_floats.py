# Caught by: Accepts every true product
import random


def apply(m, v):
    return [sum(x * y for x, y in zip(row, v)) for row in m]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.random() for _ in a]
        if any(abs(x - y) > 1e-6 for x, y in zip(apply(a, apply(b, r)), apply(c, r))):
            return False
    return True
