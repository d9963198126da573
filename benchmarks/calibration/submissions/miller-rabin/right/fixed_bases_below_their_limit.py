import random

# These bases decide every n below 3.3e24. Beyond that, draw at random.
BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
LIMIT = 3317044064679887385961981


def split_twos(m):
    k = 0
    while m % 2 ** (k + 1) == 0:
        k += 1
    return k, m // 2 ** k


def strong(n, a):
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
    if n <= 41 or n % 2 == 0:
        return n in BASES
    bases = BASES if n < LIMIT else (random.randrange(2, n - 1) for _ in range(rounds))
    return all(strong(n, a) for a in bases)
