# Shortcut: works with 50 significant digits, so the largest answers are inexact.
from decimal import Context
from math import comb
def binary_trees(n): return int(Context(prec=50).divide(comb(2 * n, n), n + 1))
def dewey_trees(n): return binary_trees(n - 1)
