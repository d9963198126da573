from math import comb


def dewey_trees(n):
    return comb(2 * n - 2, n - 1) // n


def binary_trees(n):
    return comb(2 * n, n) // (n + 1)
