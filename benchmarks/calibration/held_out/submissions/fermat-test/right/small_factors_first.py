import random
SMALL = [p for p in range(2, 100) if all(p % d for d in range(2, p))]

def fermat(n, rounds):
    for p in SMALL:
        if n % p == 0:
            return n == p
    if n < 10000:
        return True
    bases = [random.randint(2, n - 1) for _ in range(rounds)]
    return not any(pow(a, n - 1, n) != 1 for a in bases)
