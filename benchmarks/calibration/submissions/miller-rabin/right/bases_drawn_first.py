from random import randint
from itertools import accumulate
def split_twos(m):
    if m % 2:
        return 0, m
    k, d = split_twos(m // 2)
    return k + 1, d
def miller_rabin(n, rounds):
    if n < 5 or n % 2 == 0:
        return n in (2, 3)
    k, d = split_twos(n - 1)
    bases = {randint(2, n - 2) for _ in range(rounds)}
    chains = (list(accumulate(range(k - 1), lambda x, _: x * x % n, initial=pow(a, d, n))) for a in bases)
    return all(c[0] == 1 or n - 1 in c for c in chains)
print([n for n in range(1, 40) if miller_rabin(n, 10)])
