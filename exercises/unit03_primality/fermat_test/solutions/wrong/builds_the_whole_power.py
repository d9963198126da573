# Caught by: Takes time polynomial in the number of bits
import random


def fermat(n, rounds):
    return all(random.randrange(1, n) ** (n - 1) % n == 1 for _ in range(rounds))
