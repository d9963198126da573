# Caught by: Counts exactly
from math import comb


def binary_trees(n):
    return comb(2 * n, n) // (n + 1)


def dewey_trees(n):
    return binary_trees(n)
