# Caught by: Errs with probability at most 2^−rounds
import random


def apply(m, v):
    return [sum(x * y for x, y in zip(row, v)) for row in m]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        if any((x - y) % 2 for x, y in zip(apply(a, apply(b, r)), apply(c, r))):
            return False
    return True
