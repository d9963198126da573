import numpy as np

def is_product(a, b, c, rounds):
    r = np.random.default_rng().integers(0, 2, size=(len(a), rounds), dtype=np.int64)
    return bool(np.array_equal(a @ (b @ r), c @ r))
