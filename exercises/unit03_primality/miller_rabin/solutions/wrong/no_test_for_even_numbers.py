# Caught by: Rejects 1 and even numbers
"""Never looks at parity, so miller_rabin(28, 1) is True for 4 of its 25 bases. Even n must get False."""
import random


def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k


def miller_rabin(n, rounds):
    if n <= 4:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        chain = [pow(random.randint(2, n - 2), d, n)]
        while len(chain) < k:
            chain.append(chain[-1] ** 2 % n)
        if chain[0] != 1 and n - 1 not in chain:
            return False
    return True
