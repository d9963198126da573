import random
import numpy as np

def is_product(a, b, c, rounds):
    assert a.shape == b.shape == c.shape
    for _ in range(rounds):
        r = np.array([random.getrandbits(1) for _ in range(len(a))], dtype=np.int64)
        if (r.dot(a).dot(b) != r.dot(c)).any():
            return False
    return True
