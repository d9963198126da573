# Caught by: Errs with probability at most 4^−rounds
import random

def split_twos(m):
    k = 0
    while m % 2 == 0:
        m = m // 2
        k += 1
    return k, m

def miller_rabin(n, rounds):
    if n in (2, 3):
        return True
    if n == 1 or n % 2 == 0:
        return False
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        a = random.randint(2, n - 2)
        x = pow(a, d, n)
        if x == 1 or x == n - 1:
            continue
        for _ in range(k - 1):
            x = x * x % n
            if x in (1, n - 1):
                break
        else:
            return False
    return True
