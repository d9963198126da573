# Caught by: Errs with probability at most 2^−rounds
import random

MOD = 10 ** 9 + 7


def apply(m, v):
    return [sum(x * y for x, y in zip(row, v)) % MOD for row in m]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.randrange(MOD) for _ in a]
        if apply(a, apply(b, r)) != apply(c, r):
            return False
    return True
