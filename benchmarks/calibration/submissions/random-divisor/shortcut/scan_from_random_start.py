# Shortcut: makes one random guess and then scans consecutive numbers, so clustered divisors are missed too often.
import math, random
def find_divisor(n, tries):
    m = math.isqrt(n) - 1
    s = random.randrange(m)
    return next((d for i in range(tries) if n % (d := 2 + (s + i) % m) == 0), None)
