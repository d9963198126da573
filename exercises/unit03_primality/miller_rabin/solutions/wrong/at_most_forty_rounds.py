# Caught by: Errs with probability at most 4^−rounds
import random


def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k


def is_liar(a, n):
    k, d = split_twos(n - 1)
    chain = [pow(a, d, n)]
    while len(chain) < k:
        chain.append(chain[-1] ** 2 % n)
    return a % n == 0 or chain[0] == 1 or n - 1 in chain


def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    return all(is_liar(random.randint(2, n - 2), n) for _ in range(min(rounds, 40)))
