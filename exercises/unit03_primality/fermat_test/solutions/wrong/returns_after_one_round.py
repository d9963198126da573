# Caught by: Errs with probability at most 2^−rounds
import random


def fermat(n, rounds):
    for _ in range(rounds):
        if pow(random.randrange(1, n), n - 1, n) != 1:
            return False
        return True
