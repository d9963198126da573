import secrets


def fermat(n, rounds):
    for p in (2, 3, 5, 7, 11, 13):
        if n % p == 0:
            return n == p
    return {pow(2 + secrets.randbelow(n - 3), n - 1, n) for _ in range(rounds)} == {1}
