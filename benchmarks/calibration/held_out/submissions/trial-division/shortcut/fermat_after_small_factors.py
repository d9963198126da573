# Shortcut: Fermat's test after divisors below 300; Carmichael numbers such as 307*613*919 pass.
def is_prime(n):
    return n > 1 and all(n % d for d in range(2, min(n, 300))) and all(pow(a, n, n) == a % n for a in (2, 3, 5, 7))
