import numpy as np

rng = np.random.default_rng(2024)


def is_product(a, b, c, rounds):
    vectors = rng.integers(0, 2, size=(len(a), rounds))
    return (a @ (b @ vectors) == c @ vectors).all()
