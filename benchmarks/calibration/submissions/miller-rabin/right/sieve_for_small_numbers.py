from random import randrange
LIMIT = 20000
sieve = [False, False] + [True] * (LIMIT - 2)
for i in range(2, 142):
    for j in range(i * i, LIMIT, i):
        sieve[j] = False
SMALL = [p for p in range(1000) if sieve[p]]
def split_twos(m):
    k = (m & -m).bit_length() - 1
    return k, m >> k
def witness(a, n):
    k, d = split_twos(n - 1)
    x = pow(a, d, n)
    if x == 1: return False
    for _ in range(k):
        if x == n - 1: return False
        x = pow(x, 2, n)
    return True
def miller_rabin(n, rounds):
    if n < LIMIT: return sieve[n]
    if any(n % p == 0 for p in SMALL): return False
    return not any(witness(randrange(2, n - 1), n) for _ in range(rounds))
