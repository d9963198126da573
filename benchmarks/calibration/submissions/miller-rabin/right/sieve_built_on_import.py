import random


def split_twos(m):
    k = 0
    while m % 2 == 0:
        k, m = k + 1, m // 2
    return k, m


LIMIT = 10 ** 6
sieve = [False, False] + [True] * (LIMIT - 2)
for i in range(2, 1000):
    if sieve[i]:
        for j in range(i * i, LIMIT, i):
            sieve[j] = False


def miller_rabin(n, rounds):
    if n < LIMIT:
        return sieve[n]
    if n % 2 == 0:
        return False
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        chain = [pow(random.randint(2, n - 2), d, n)]
        while len(chain) < k:
            chain.append(pow(chain[-1], 2, n))
        if chain[0] != 1 and n - 1 not in chain:
            return False
    return True
