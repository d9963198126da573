import random


def dot(u, v):
    return sum(x * y for x, y in zip(u, v))


def is_product(a, b, c, rounds):
    n = len(a)
    if n <= 4:
        return [[dot(row, col) for col in zip(*b)] for row in a] == c
    for _ in range(rounds):
        r = [0] * n
        while not any(r):  # the zero vector tests nothing
            r = [random.getrandbits(1) for _ in range(n)]
        br = [dot(row, r) for row in b]
        if any(dot(x, br) != dot(y, r) for x, y in zip(a, c)):
            return False
    return True
