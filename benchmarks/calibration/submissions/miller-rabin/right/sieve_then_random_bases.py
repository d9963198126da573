import secrets
from functools import lru_cache

LIMIT = 2000
SMALL = [p for p in range(2, LIMIT) if all(p % q for q in range(2, int(p**0.5) + 1))]


@lru_cache(maxsize=None)
def split_twos(m: int) -> tuple[int, int]:
    k = (m & -m).bit_length() - 1
    return k, m >> k


def _witness(a: int, n: int) -> bool:
    k, d = split_twos(n - 1)
    x = pow(a, d, n)
    for _ in range(k):
        y = x * x % n
        if y == 1 and x not in (1, n - 1):
            return True
        x = y
    return x != 1


def miller_rabin(n: int, rounds: int) -> bool:
    if n < LIMIT:
        return n in SMALL
    if any(n % p == 0 for p in SMALL):
        return False
    return not any(_witness(2 + secrets.randbelow(n - 3), n) for _ in range(rounds))
