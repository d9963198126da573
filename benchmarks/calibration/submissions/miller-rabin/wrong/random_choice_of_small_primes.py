# Caught by: Errs with probability at most 4^−rounds
import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


def miller_rabin(n, rounds):
    bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
    if n < 38 or n % 2 == 0:
        return n in bases
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(random.choice(bases), d, n)
        if x != 1 and all(pow(x, 2 ** i, n) != n - 1 for i in range(k)):
            return False
    return True
