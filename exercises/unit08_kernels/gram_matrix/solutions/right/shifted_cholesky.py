import numpy as np


def gram_matrix(items, kernel):
    items = np.array(items)
    upper = np.zeros((len(items), len(items)), dtype=np.float32)
    for i, j in zip(*np.triu_indices(len(items))):
        upper[i, j] = kernel(items[i], items[j])
    return upper + np.triu(upper, 1).T


def is_positive_semidefinite(matrix):
    try:
        np.linalg.cholesky(matrix + 1e-8 * np.eye(len(matrix)))
    except np.linalg.LinAlgError:
        return False
    return np.allclose(matrix, matrix.T)
