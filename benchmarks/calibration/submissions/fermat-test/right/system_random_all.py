from random import SystemRandom


def fermat(n, rounds):
    assert n >= 2 and rounds >= 1
    rng = SystemRandom()
    return n == 2 or all(pow(rng.randint(2, n - 1), n - 1, n) == 1 for _ in range(rounds))
