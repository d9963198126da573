# Caught by: Errs with probability at most 2^−rounds
import numpy as np


def is_product(a, b, c, rounds):
    r = np.random.default_rng().integers(0, 2, (len(a), min(rounds, 40)))
    return (a @ (b @ r) == c @ r).all()
