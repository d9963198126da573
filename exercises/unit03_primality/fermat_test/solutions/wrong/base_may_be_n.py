# Caught by: Accepts every prime
import random


def fermat(n, rounds):
    return n == 2 or all(pow(random.randint(2, n), n - 1, n) == 1 for _ in range(rounds))
