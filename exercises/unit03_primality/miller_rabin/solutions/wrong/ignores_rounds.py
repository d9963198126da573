# Caught by: Errs with probability at most 4^−rounds
"""Five rounds whatever is asked: miller_rabin(2741311, 20) is True about once in 1,000, where 4^-20 is allowed."""
import random


def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k


def miller_rabin(n, rounds):
    if n <= 4 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(5):
        chain = [pow(random.randint(2, n - 2), d, n)]
        while len(chain) < k:
            chain.append(chain[-1] ** 2 % n)
        if chain[0] != 1 and n - 1 not in chain:
            return False
    return True
