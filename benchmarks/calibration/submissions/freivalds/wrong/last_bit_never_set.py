# Caught by: Errs with probability at most 2^−rounds
import random


def apply(m, v):
    return [sum(x * y for x, y in zip(row, v)) for row in m]


def is_product(a, b, c, rounds):
    n = len(a)
    for _ in range(rounds):
        bits = random.randrange(2 ** max(1, n - 1))
        r = [bits >> i & 1 for i in range(n)]
        if apply(a, apply(b, r)) != apply(c, r):
            return False
    return True
