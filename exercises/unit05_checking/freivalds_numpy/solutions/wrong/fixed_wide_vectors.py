# Caught by: Draws its vectors at random
import numpy as np


def is_product(a, b, c, rounds):
    r = np.random.default_rng(3).integers(0, 2**30, (len(a), rounds))
    return (a @ (b @ r) == c @ r).all()
