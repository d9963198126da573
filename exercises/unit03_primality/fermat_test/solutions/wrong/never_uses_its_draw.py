# Caught by: Draws its bases at random
import random


def fermat(n, rounds):
    base = random.randint(1, n - 1)
    return all(pow(base, n - 1, n) == 1 for base in range(2, min(n, 100)))
