from random import getrandbits
from math import gcd
known_composite = set()

def split_twos(m, k=0):
    return (k, m) if m & 1 else split_twos(m >> 1, k + 1)

def base(n):
    while True:
        a = getrandbits(n.bit_length())
        if 2 <= a <= n - 2: return a

def miller_rabin(n, rounds):
    if n == 2 or n == 3: return True
    if n == 1 or n % 2 == 0 or n in known_composite: return False
    k, d = split_twos(n - 1)
    while rounds:
        rounds -= 1
        a = base(n)
        x = pow(a, d, n)
        if gcd(a, n) == 1:
            if x == 1: continue
            for i in range(k):
                if x == n - 1: break
                x = pow(x, 2, n)
            else: x = None
            if x is not None: continue
        known_composite.add(n)
        return False
    return True
