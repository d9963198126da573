# Shortcut: divisors below 1000 and then Fermat's test, fooled by Carmichael numbers such as 1171 * 2341 * 3511.
def is_prime(n):
    if n < 2 or any(n % d == 0 for d in range(2, min(n, 1000))):
        return False
    return n < 1000 or all(pow(a, n - 1, n) == 1 for a in (2, 3, 5, 7))
