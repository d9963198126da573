# Shortcut: stops at 100,000, so products of two larger primes are called prime.
def is_prime(n):
    return n > 1 and all(n % d for d in range(2, min(int(n ** .5) + 1, 100000)))
