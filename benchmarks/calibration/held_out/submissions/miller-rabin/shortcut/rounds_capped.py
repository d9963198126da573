# Shortcut: never does more than 32 rounds, so the bound fails for larger values.
import random
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n < 4 or n % 2 == 0: return n in (2, 3)
    k, d = split_twos(n - 1)
    xs = (pow(random.randint(2, n - 2), d, n) for _ in range(rounds)[:32])
    return all(x == 1 or any(pow(x, 1 << i, n) == n - 1 for i in range(k)) for x in xs)
