from functools import cache

import numpy as np


def gram_matrix(items, kernel):
    once = cache(lambda x, y: float(kernel(x, y)))
    return np.array([[once(min(x, y), max(x, y)) for y in items] for x in items])


def is_positive_semidefinite(matrix):
    if not np.allclose(matrix, matrix.T, rtol=0, atol=1e-4):
        return False
    try:
        np.linalg.cholesky(matrix + 1e-5 * np.eye(len(matrix)))
    except np.linalg.LinAlgError:
        return False
    return True
