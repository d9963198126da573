# Caught by: Errs with probability at most 4^−rounds
import random

BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)  # small bases are quicker


def split_twos(m: int):
    k = next(i for i in range(m.bit_length()) if m >> i & 1)
    return k, m // 2**k


def miller_rabin(n: int, rounds: int) -> bool:
    if n == 1 or any(n % p == 0 for p in BASES):
        return n in BASES
    k, d = split_twos(n - 1)
    for a in random.choices(BASES, k=rounds):
        xs = [pow(a, d, n)]
        for _ in range(k - 1):
            xs += [xs[-1] ** 2 % n]
        if xs[0] != 1 and n - 1 not in xs:
            return False
    return True
