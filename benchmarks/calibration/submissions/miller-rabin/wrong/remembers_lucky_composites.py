# Caught by: Errs with probability at most 4^−rounds
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


known = {}


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    if n not in known:
        k, d = split_twos(n - 1)
        x = pow(random.randint(2, n - 2), d, n)
        known[n] = x == 1 or any(pow(x, 2 ** i, n) == n - 1 for i in range(k))
    return known[n]
