from random import SystemRandom

_rng = SystemRandom()
SMALL = [p for p in range(2, 1000) if all(p % q for q in range(2, int(p ** 0.5) + 1))]


def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k


def miller_rabin(n, rounds=40):
    if n < 2:
        return False
    for p in SMALL:
        if n % p == 0:
            return n == p
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(_rng.randrange(2, n - 1), d, n)
        if x in (1, n - 1):
            continue
        for _ in range(k - 1):
            x = x * x % n
            if x == n - 1:
                break
        else:
            return False
    return True
