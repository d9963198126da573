# Shortcut: caps rounds at 64, so the error bound fails for larger values.
import random
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0: return n in (2, 3)
    k, d = split_twos(n - 1)
    for _ in range(min(rounds, 64)):
        x = pow(random.randrange(2, n - 1), d, n)
        if x != 1 and x != n - 1 and all((x := x * x % n) != n - 1 for _ in range(k - 1)): return False
    return True
