from fractions import Fraction
from math import prod

def binary_trees(n):
    return int(prod(Fraction(n + k, k) for k in range(2, n + 1)))

def dewey_trees(n):
    return binary_trees(n) * (n + 1) // (4 * n - 2)
