import random


def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix]


def is_product(a, b, c, rounds):
    r = [random.getrandbits(rounds) for _ in a]
    return times(a, times(b, r)) == times(c, r)
