# Caught by: Tells semidefinite matrices from all others
import numpy as np


def gram_matrix(items, kernel):
    gram = np.zeros((len(items), len(items)))
    for i, x in enumerate(items):
        for j, y in enumerate(items[: i + 1]):
            gram[i, j] = gram[j, i] = kernel(x, y)
    return gram


def is_positive_semidefinite(matrix):
    return np.allclose(matrix, matrix.T) and all(
        np.linalg.det(matrix[:k, :k]) >= -1e-8 for k in range(1, len(matrix) + 1)
    )
