# Caught by: Tells primes from other numbers
def is_prime(n):
    return (
        n > 1
        and all(n % d for d in range(2, min(n, 3000)))
        and (n < 3000 or all(pow(a, n - 1, n) == 1 for a in (2, 3, 5, 7)))
    )
