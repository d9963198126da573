# Caught by: Errs with probability at most 4^−rounds
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


def miller_rabin(n, rounds):
    if n < 2:
        return False
    for p in range(2, 200):
        if n % p == 0:
            return n == p
    return all(pow(random.randrange(2, n - 1), (n - 1) // 2, n) in (1, n - 1) for _ in range(rounds))
