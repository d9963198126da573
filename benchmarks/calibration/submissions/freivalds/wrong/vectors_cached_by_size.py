# Caught by: Errs with probability at most 2^−rounds
import random
from functools import cache
@cache
def random_vector(n):
    return [random.randint(0, 1) for _ in range(n)]
def mv(M, v):
    return [sum(x * y for x, y in zip(row, v)) for row in M]
def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = random_vector(len(a))
        if mv(a, mv(b, r)) != mv(c, r):
            return False
    return True
