# Caught by: Splits off every factor 2
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        m = int(m / 2)
        k += 1
    return k, m


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(random.randint(2, n - 2), d, n)
        if x != 1 and all(pow(x, 2 ** i, n) != n - 1 for i in range(k)):
            return False
    return True
