# Caught by: Takes polynomial time
def dewey_trees(n):
    if n == 1:
        return 1
    return sum(dewey_trees(first) * dewey_trees(n - first) for first in range(1, n))


def binary_trees(n):
    if n == 0:
        return 1
    return sum(binary_trees(left) * binary_trees(n - 1 - left) for left in range(n))
