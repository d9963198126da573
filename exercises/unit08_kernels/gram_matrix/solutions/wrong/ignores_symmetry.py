# Caught by: Tells semidefinite matrices from all others
import numpy as np


def gram_matrix(items, kernel):
    gram = np.zeros((len(items), len(items)))
    for i, x in enumerate(items):
        for j, y in enumerate(items[: i + 1]):
            gram[i, j] = gram[j, i] = kernel(x, y)
    return gram


def is_positive_semidefinite(matrix):
    return np.linalg.eigvalsh(matrix).min() >= -1e-8
