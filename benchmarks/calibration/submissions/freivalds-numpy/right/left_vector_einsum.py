import numpy as np


def times(v, m):
    return np.einsum("i,ij->j", v, m)


def is_product(a, b, c, rounds):
    assert a.shape == b.shape == c.shape
    vectors = (np.random.randint(2, size=len(a), dtype=np.int64) for _ in range(rounds))
    return all(times(times(r, a), b).tolist() == times(r, c).tolist() for r in vectors)
