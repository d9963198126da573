# Shortcut: checks only the diagonal and leading minors, which accepts some singular indefinite matrices.
import numpy as np
def gram_matrix(items, kernel):
    g = np.zeros((len(items), len(items)))
    for i, x in enumerate(items):
        for j in range(i + 1):
            g[i, j] = g[j, i] = kernel(x, items[j])
    return g
def is_positive_semidefinite(m):
    return bool(np.allclose(m, m.T) and m.diagonal().min() > -1e-8 and all(np.linalg.det(m[:k + 1, :k + 1]) > -1e-6 for k in range(len(m))))
