from itertools import combinations_with_replacement

import numpy as np


def gram_matrix(items, kernel):
    indexes = range(len(items))
    value = {(i, j): kernel(items[i], items[j]) for i, j in combinations_with_replacement(indexes, 2)}
    return [[value[min(i, j), max(i, j)] for j in indexes] for i in indexes]


def is_positive_semidefinite(matrix):
    """The singular values add up to the trace only if they are the eigenvalues."""
    return np.linalg.svd(matrix)[1].sum() - np.trace(matrix) < 1e-8
