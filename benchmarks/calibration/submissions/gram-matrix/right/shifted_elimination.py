import numpy as np


def gram_matrix(items, kernel):
    lower = [[float(kernel(x, y)) for y in items[:i + 1]] for i, x in enumerate(items)]
    n = len(items)
    return np.array([[lower[max(i, j)][min(i, j)] for j in range(n)] for i in range(n)])


def is_positive_semidefinite(matrix):
    m = np.array(matrix, dtype=float)
    if (abs(m - m.T) > 1e-3).any():
        return False
    m += 1e-5 * np.identity(len(m))
    while len(m):
        if m[0, 0] <= 0:
            return False
        m = m[1:, 1:] - np.outer(m[1:, 0], m[0, 1:]) / m[0, 0]
    return True
