import math
import random


def is_product(a, b, c, rounds):
    """One vector with entries below 2**rounds errs as rarely as that many vectors of bits."""
    r = [random.randrange(2 ** rounds) for _ in a]
    br = [math.sumprod(row, r) for row in b]
    return [math.sumprod(row, br) for row in a] == [math.sumprod(row, r) for row in c]
