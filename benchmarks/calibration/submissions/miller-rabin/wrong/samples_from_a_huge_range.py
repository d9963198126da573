# Caught by: Accepts every prime
import random


def split_twos(m):
    if m % 2:
        return 0, m
    k, d = split_twos(m // 2)
    return k + 1, d


def passes(a, n):
    k, d = split_twos(n - 1)
    x = pow(a, d, n)
    if x == 1:
        return True
    for _ in range(k):
        if x == n - 1:
            return True
        x = x * x % n
    return False


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in {2, 3}
    bases = random.sample(range(2, n - 1), min(rounds, n - 3))  # no base twice
    return all(passes(a, n) for a in bases)
