import math, random
def find_divisor(n, tries):
    product = 1
    for _ in range(tries):
        product = product * random.randint(2, math.isqrt(n)) % n
        g = math.gcd(product, n)
        if g > 1: return g if g < n else None
