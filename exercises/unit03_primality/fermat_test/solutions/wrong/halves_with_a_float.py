# Caught by: Accepts every prime
import random


def power(a, e, n):
    return power(a * a % n, int(e / 2), n) * (a if e % 2 else 1) % n if e else 1


def fermat(n, rounds):
    return all(power(random.randrange(1, n), n - 1, n) == 1 for _ in range(rounds))
