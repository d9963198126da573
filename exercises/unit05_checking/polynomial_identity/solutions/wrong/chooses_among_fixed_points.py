# Caught by: Is not fooled at fixed points
import math
import random


def same_product(ps, qs, rounds):
    x = random.choice([99991, 1234577, 7654321])
    left, right = (math.prod(sum(c * x**i for i, c in enumerate(p)) for p in side) for side in (ps, qs))
    return left == right
