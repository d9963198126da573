# Caught by: Takes O(√n) time
def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, n // 2 + 1))
