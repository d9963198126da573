def is_prime(n):
    root = int(n**0.5)
    crossed = [False] * (root + 1)
    primes = []
    for p in range(2, root + 1):
        if not crossed[p]:
            primes.append(p)
            for multiple in range(p * p, root + 1, p):
                crossed[multiple] = True
    return n > 1 and not [p for p in primes if n % p == 0]
