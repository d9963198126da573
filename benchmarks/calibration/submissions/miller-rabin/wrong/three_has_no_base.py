# Caught by: Accepts every prime
import random

def split_twos(m):
    k = 0
    while m % 2 == 0:
        m = m // 2
        k += 1
    return k, m

def miller_rabin(n, rounds):
    if n == 2:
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
            if x == n - 1:
                break
        else:
            return False
    return True
