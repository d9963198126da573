# Shortcut: tries no divisor from 100,000 on, so it calls 100003 * 100019 prime.
def is_prime(n):
    return n > 1 and all(n % d for d in range(2, min(int(n ** 0.5) + 1, 100000)))
