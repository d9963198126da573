import functools
import secrets


@functools.cache
def split_twos(m):
    if m % 2:
        return 0, m
    k, d = split_twos(m // 2)
    return k + 1, d


def witness(a, n):
    k, d = split_twos(n - 1)
    x = pow(a, d, n)
    for _ in range(k):
        y = pow(x, 2, n)
        if y == 1 and x != 1 and x != n - 1:
            return True
        x = y
    return x != 1


@functools.lru_cache(maxsize=1024)
def miller_rabin(n: int, rounds: int) -> bool:
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    return not any(witness(2 + secrets.randbelow(n - 3), n) for _ in range(rounds))
