from math import gcd
from random import randint


def power(a, e, n):
    if e == 0:
        return 1
    return power(a * a % n, e // 2, n) * (a if e % 2 else 1) % n


def fermat(n, rounds):
    while rounds:
        a = randint(1, n - 1)
        if gcd(a, n) == 1:
            if power(a, n - 1, n) != 1:
                return False
            rounds -= 1
    return True
