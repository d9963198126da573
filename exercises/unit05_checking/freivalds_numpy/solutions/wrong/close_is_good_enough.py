# Caught by: Errs with probability at most 2^−rounds
import numpy as np


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = np.random.randint(0, 2, len(a))
        if not np.allclose(a @ (b @ r), c @ r):
            return False
    return True
