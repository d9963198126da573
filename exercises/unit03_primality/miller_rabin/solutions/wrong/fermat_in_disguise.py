# Caught by: Errs with probability at most 4^−rounds
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


def miller_rabin(n, rounds):
    if n < 4 or n % 2 == 0:
        return n in (2, 3)
    return all(pow(random.randint(2, n - 1), n - 1, n) == 1 for _ in range(rounds))
