from math import factorial

def binary_trees(n):
    return factorial(2 * n) // (factorial(n) * factorial(n + 1))

def dewey_trees(n):
    return binary_trees(n - 1)
