# Caught by: Accepts every true product
from random import randrange
def is_product(a: list, b: list, c: list, rounds: int) -> bool:
    for _ in range(rounds):
        r = [randrange(2) for _ in a]
        left = r
        for m in (a, b):
            left = [sum(x * y for x, y in zip(row, left)) for row in m]
        if left != [sum(x * y for x, y in zip(row, r)) for row in c]:
            return False
    return True
