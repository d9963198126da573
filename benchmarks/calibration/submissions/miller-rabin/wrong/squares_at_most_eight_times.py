# Caught by: Accepts every prime
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(random.randint(2, n - 2), d, n)
        if x != 1 and all(pow(x, 2 ** i, n) != n - 1 for i in range(min(k, 8))):
            return False
    return True
