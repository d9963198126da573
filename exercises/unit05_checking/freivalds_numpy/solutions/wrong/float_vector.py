# Caught by: Accepts every true product
import numpy as np


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = np.random.rand(len(a))
        if not np.array_equal(a @ (b @ r), c @ r):
            return False
    return True
