import numpy as np


def gram_matrix(items, kernel):
    """Return the array whose entry [i, j] is kernel(items[i], items[j])."""
    raise NotImplementedError


def is_positive_semidefinite(matrix):
    """Return whether the square array is symmetric and has no negative eigenvalue."""
    raise NotImplementedError
