import random
from itertools import compress
from operator import mul


def is_product(a, b, c, rounds):
    n = len(a)
    for _ in range(rounds):
        mask = random.getrandbits(n)
        bits = [mask >> j & 1 for j in range(n)]
        br = [sum(compress(row, bits)) for row in b]
        if any(sum(map(mul, p, br)) != sum(compress(q, bits)) for p, q in zip(a, c)):
            return False
    return True
