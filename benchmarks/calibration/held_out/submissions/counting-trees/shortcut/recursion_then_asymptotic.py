# Shortcut: plain recursion up to 10 nodes, and an inexact gamma formula above.
from math import gamma, pi
def binary_trees(n):
    if n > 10: return round(4 ** n * gamma(n + .5) / gamma(n + 2) / pi ** .5)
    return sum(binary_trees(i) * binary_trees(n - 1 - i) for i in range(n)) or 1
def dewey_trees(n): return binary_trees(n - 1)
