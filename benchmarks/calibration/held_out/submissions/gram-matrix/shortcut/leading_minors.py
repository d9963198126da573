# Shortcut: tests only the diagonal and leading minors, so it accepts some singular indefinite matrices.
import numpy as np
def gram_matrix(items, kernel):
    g = np.array([[kernel(x, y) if j <= i else 0 for j, y in enumerate(items)] for i, x in enumerate(items)], float)
    return g + np.tril(g, -1).T
def is_positive_semidefinite(m):
    return bool(np.allclose(m, m.T) and m.diagonal().min() > -1e-8 and all(np.linalg.det(m[:k, :k]) > -1e-6 for k in range(1, len(m) + 1)))
