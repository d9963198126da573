import secrets
from functools import cache


def power(base, exponent, modulus):
    if exponent == 0:
        return 1
    half = power(base, exponent // 2, modulus) ** 2 % modulus
    return half * base % modulus if exponent % 2 else half


def split_twos(m):
    k = (m & -m).bit_length() - 1
    return [k, m >> k]


@cache
def miller_rabin(n, rounds):
    if n < 4 or n % 2 == 0:
        return int(n in (2, 3))
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        a = 2 + secrets.randbelow(n - 3)
        chain = [power(a, d, n)]
        while len(chain) < k:
            chain.append(chain[-1] ** 2 % n)
        if chain[0] != 1 and n - 1 not in chain:
            return 0
    return 1
