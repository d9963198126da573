import random

SMALL = [p for p in range(2, 60) if all(p % d for d in range(2, p))]


def power(a, e, n):
    result = 1
    for bit in bin(e)[2:]:
        result = result * result % n
        if bit == "1":
            result = result * a % n
    return result


def fermat(n, rounds):
    for p in SMALL:
        if n % p == 0:
            return n == p
    for _ in range(rounds):
        if power(random.randrange(2, n), n - 1, n) != 1:
            return False
    return True
