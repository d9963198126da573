# Caught by: Tells semidefinite matrices from all others
import numpy as np


def gram_matrix(items, kernel):
    lower = np.array([[kernel(x, y) if j <= i else 0.0 for j, y in enumerate(items)] for i, x in enumerate(items)])
    return lower + np.tril(lower, -1).T


def is_positive_semidefinite(matrix):
    return matrix[0, -1] == matrix[-1, 0] and np.linalg.eigvalsh(matrix)[0] > -1e-8
