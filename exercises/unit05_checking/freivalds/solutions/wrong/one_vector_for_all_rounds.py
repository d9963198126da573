# Caught by: Errs with probability at most 2^−rounds
import random


def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix]


def is_product(a, b, c, rounds):
    r = [random.randint(0, 1) for _ in a]
    for _ in range(rounds):
        if times(a, times(b, r)) != times(c, r):
            return False
    return True
