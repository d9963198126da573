import random
from itertools import compress
from operator import mul


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = random.choices((0, 1), k=len(a))
        br = [sum(compress(row, r)) for row in b]
        for left, right in zip(a, c):
            if sum(map(mul, left, br)) != sum(compress(right, r)):
                return False
    return True
