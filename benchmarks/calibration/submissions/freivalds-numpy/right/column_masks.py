import random
import numpy as np


def is_product(a, b, c, rounds):
    n = a.shape[0]
    for _ in range(rounds):
        mask = np.array([random.getrandbits(1) for _ in range(n)], dtype=bool)
        if (a.dot(b[:, mask].sum(axis=1)) != c[:, mask].sum(axis=1)).any():
            return False
    return True
