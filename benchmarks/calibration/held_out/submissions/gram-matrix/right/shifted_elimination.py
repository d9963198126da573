import numpy as np


def gram_matrix(items, kernel):
    rows = []
    for i, x in enumerate(items):
        rows.append([row[i] for row in rows] + [float(kernel(x, y)) for y in items[i:]])
    return np.array(rows)


def is_positive_semidefinite(matrix):
    a = np.array(matrix, dtype=float) + 1e-4 * np.identity(len(matrix))
    if (abs(a - a.T) > 1e-3).any():
        return False
    while a.size:
        if a[0, 0] <= 0:
            return False
        a = a[1:, 1:] - np.outer(a[1:, 0], a[0, 1:]) / a[0, 0]
    return True
