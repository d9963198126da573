# Shortcut: never guesses above a million, so larger least divisors are never found.
import math, random
def find_divisor(n, tries):
    for _ in range(tries):
        d = random.randint(2, min(math.isqrt(n), 10**6))
        if n % d == 0: return d
