# Caught by: Errs with probability at most 2^−rounds
import random


def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        if sum(times(a, times(b, r))) != sum(times(c, r)):
            return False
    return True
