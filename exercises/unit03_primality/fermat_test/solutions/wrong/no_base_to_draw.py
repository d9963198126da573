# Caught by: Accepts every prime
import random


def fermat(n, rounds):
    return all(pow(random.randint(2, n - 2), n - 1, n) == 1 for _ in range(rounds))
