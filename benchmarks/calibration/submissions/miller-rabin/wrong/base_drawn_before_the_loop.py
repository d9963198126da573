# Caught by: Errs with probability at most 4^−rounds
import random

def split_twos(m):
    k = 0
    while m % 2 == 0:
        m //= 2
        k += 1
    return k, m

def miller_rabin(n, rounds):
    if n < 4:
        return n > 1
    if n % 2 == 0:
        return False
    k, d = split_twos(n - 1)
    a = random.randint(2, n - 2)
    for _ in range(rounds):
        x = pow(a, d, n)
        ok = x == 1
        for _ in range(k):
            ok = ok or x == n - 1
            x = x * x % n
        if not ok:
            return False
    return True
