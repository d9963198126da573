from math import gcd, isqrt
from secrets import randbelow

def find_divisor(n, tries):
    assert n >= 4
    for _ in range(tries):
        g = gcd(n, 2 + randbelow(isqrt(n) - 1))
        if g > 1:
            return g
    return None
