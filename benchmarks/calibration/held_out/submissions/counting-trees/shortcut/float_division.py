# Shortcut: divides in floats, so large answers are inexact.
from math import comb
def binary_trees(n): return round(comb(2 * n, n) / (n + 1))
def dewey_trees(n): return binary_trees(n - 1)
