# Caught by: Splits off every factor 2
import random

def split_twos(m):
    k = 0
    while m % 2 ** (k + 1) == 0:
        k = k + 1
    return (k, int(m / 2 ** k))

def miller_rabin(n, rounds):
    if n in [2, 3]: return True
    if n == 1 or n % 2 == 0: return False
    k, d = split_twos(n - 1)
    for i in range(rounds):
        x = pow(random.randint(2, n - 2), d, n)
        if x == 1: continue
        for j in range(k):
            if x == n - 1: break
            x = x * x % n
        else:
            return False
    return True

print(split_twos(560), miller_rabin(97, 1), miller_rabin(561, 20))
