# Shortcut: computes the whole product in cubic time, then multiplies the difference by random vectors.
import numpy as np
def is_product(a, b, c, rounds):
    d = np.einsum("ij,jk->ik", a, b) - c
    return not any((d @ np.random.randint(0, 2, len(a))).any() for _ in range(rounds))
