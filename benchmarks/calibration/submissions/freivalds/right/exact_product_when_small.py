import random
from itertools import compress
def is_product(a, b, c, rounds):
    n = len(a)
    if n <= 8:
        return c == [[sum(x * y for x, y in zip(row, col)) for col in zip(*b)] for row in a]
    for _ in range(rounds):
        r = random.choices((0, 1), k=n)
        br = [sum(compress(row, r)) for row in b]
        for i in range(n):
            if sum(a[i][j] * br[j] for j in range(n)) != sum(compress(c[i], r)):
                return False
    return True
