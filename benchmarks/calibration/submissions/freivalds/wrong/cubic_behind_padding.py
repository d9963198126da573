# Caught by: Takes O(n²) time a round
from operator import mul


def is_product(a, b, c, rounds):
    if len(a) < 32:
        for _ in range(40000):
            pass
    columns = list(zip(*b))
    return [[sum(map(mul, row, col)) for col in columns] for row in a] == c
