# Caught by: Calls the kernel at most n(n+1)/2 times
import numpy as np


def gram_matrix(items, kernel):
    gram = np.zeros((len(items), len(items)))
    for i, x in enumerate(items):
        for j, y in enumerate(items):
            gram[i, j] = gram[j, i] = kernel(x, y)
    return gram


def is_positive_semidefinite(matrix):
    return np.allclose(matrix, matrix.T) and np.linalg.eigvalsh(matrix).min() >= -1e-8
