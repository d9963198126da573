import logging
import random

log = logging.getLogger(__name__)


def split_twos(m):
    k = 0
    while True:
        q, r = divmod(m, 2)
        if r:
            return (k, m)
        m, k = q, k + 1


def witness(a, n):
    """Square and multiply up to a^(n-1), watching for a bad root of 1."""
    x = 1
    for bit in format(n - 1, "b"):
        before, x = x, x * x % n
        log.debug("squared %d to %d", before, x)
        if x == 1 and before != 1 and before != n - 1:
            return True
        if bit == "1":
            x = x * a % n
    return x != 1


def miller_rabin(n, rounds):
    if n <= 4 or n % 2 == 0:
        return n == 2 or n == 3
    for a in [random.randrange(2, n - 1) for _ in range(rounds)]:
        if witness(a, n):
            return False
    return True
