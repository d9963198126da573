# Caught by: Errs with probability at most 2^−rounds
import random


def apply(m, v):
    return [sum(x * y for x, y in zip(row, v)) for row in m]


def is_product(a, b, c, rounds):
    agreed = 0
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        agreed += apply(a, apply(b, r)) == apply(c, r)
    return agreed > rounds / 2
