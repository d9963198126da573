from functools import cache


@cache
def hedges(trees, nodes):
    """The number of sequences with a given number of trees and a given total of nodes."""
    if trees == 0:
        return int(nodes == 0)
    return sum(dewey_trees(first) * hedges(trees - 1, nodes - first) for first in range(1, nodes - trees + 2))


@cache
def dewey_trees(n):
    return sum(hedges(children, n - 1) for children in range(n))


def binary_trees(n):
    return dewey_trees(n + 1)
