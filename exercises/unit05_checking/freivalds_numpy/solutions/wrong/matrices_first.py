# Caught by: Takes O(n²) time a round
import numpy as np


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = np.random.randint(0, 2, len(a))
        if not np.array_equal(a @ b @ r, c @ r):
            return False
    return True
