import numpy as np


def gram_matrix(items, kernel):
    g = np.empty((len(items), len(items)))
    for i, j in zip(*np.triu_indices(len(items))):
        g[i, j] = g[j, i] = float(kernel(items[i], items[j]))
    return g


def is_positive_semidefinite(matrix):
    return bool(np.abs(matrix - matrix.T).max() < 1e-3 and np.linalg.eigvalsh(matrix)[0] > -1e-8)
