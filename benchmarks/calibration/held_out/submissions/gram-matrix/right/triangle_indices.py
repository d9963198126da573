import numpy as np


def gram_matrix(items, kernel):
    gram = np.empty((len(items), len(items)))
    rows, cols = np.tril_indices(len(items))
    gram[rows, cols] = gram[cols, rows] = [float(kernel(items[i], items[j])) for i, j in zip(rows, cols)]
    return gram


def is_positive_semidefinite(matrix):
    return bool(np.abs(matrix - matrix.T).max() < 1e-3 and np.linalg.eigvalsh(matrix)[0] > -1e-8)
