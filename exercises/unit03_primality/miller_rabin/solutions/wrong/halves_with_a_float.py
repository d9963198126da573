# Caught by: Accepts every prime
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, int(m / 2)
    return k, m


def miller_rabin(n, rounds):
    if n < 4 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        a = random.randint(2, n - 2)
        x = pow(a, d, n)
        chain = [x] + [x := x * x % n for _ in range(k - 1)]
        if chain[0] != 1 and n - 1 not in chain:
            return False
    return True
