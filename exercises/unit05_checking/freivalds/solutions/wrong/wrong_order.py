# Caught by: Accepts every true product
import random


def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        if times(b, times(a, r)) != times(c, r):
            return False
    return True
