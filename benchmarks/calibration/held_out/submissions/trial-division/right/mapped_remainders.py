from math import isqrt

def is_prime(n):
    return n >= 2 and 0 not in map(n.__mod__, range(2, isqrt(n) + 1))

print([n for n in range(30) if is_prime(n)])
