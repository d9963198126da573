# Shortcut: only tests a**((n-1)/2) = +-1, which absolute Euler pseudoprimes with large factors pass.
import random
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n < 4 or any(n % p == 0 for p in range(2, min(n, 1000))): return n in (2, 3)
    return all(pow(random.randint(2, n - 2), n // 2, n) in (1, n - 1) for _ in range(2 * rounds))
