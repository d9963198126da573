import random


def combine(weights, matrix):
    total = [0] * len(matrix)
    for w, row in zip(weights, matrix):
        for j, entry in enumerate(row):
            total[j] += w * entry
    return total


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [random.choice((-1, 1)) for _ in a]
        if combine(combine(r, a), b) != combine(r, c):
            return False
    return True
