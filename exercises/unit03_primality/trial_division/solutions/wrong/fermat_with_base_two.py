# Caught by: Tells primes from other numbers
def is_prime(n):
    return n == 2 or (n > 2 and pow(2, n - 1, n) == 1)
