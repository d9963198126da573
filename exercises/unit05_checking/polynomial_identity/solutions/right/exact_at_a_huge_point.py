from math import prod
from random import getrandbits


def same_product(ps, qs, rounds):
    for _ in range(rounds):
        x = getrandbits(128)
        left, right = (prod(sum(p[i] * x**i for i in range(len(p))) for p in side) for side in (ps, qs))
        if left - right:
            return False
    return True
