from random import randrange
SMALL = [p for p in range(2, 100) if all(p % q for q in range(2, p))]

def split_twos(m):
    if m % 2:
        return 0, m
    k, d = split_twos(m // 2)
    return k + 1, d

def miller_rabin(n, rounds):
    for p in SMALL:
        if n % p == 0:
            return n == p
    if n < 10000:
        return n > 1
    k, d = split_twos(n - 1)
    for _ in range(rounds):
        x = pow(randrange(2, n - 1), d, n)
        if x == 1:
            continue
        for _ in range(k):
            if x == n - 1:
                break
            x = x * x % n
        else:
            return False
    return True
