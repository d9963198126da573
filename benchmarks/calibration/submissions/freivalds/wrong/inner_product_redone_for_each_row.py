# Caught by: Takes O(n²) time a round
import random
from math import sumprod


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        for i in range(len(a)):
            if sumprod(a[i], [sumprod(row, r) for row in b]) != sumprod(c[i], r):
                return False
    return True
