# Caught by: Takes O(n²) time a round
from operator import mul


def is_product(a, b, c, rounds):
    columns = list(zip(*b))
    return [[sum(map(mul, row, column)) for column in columns] for row in a] == c
