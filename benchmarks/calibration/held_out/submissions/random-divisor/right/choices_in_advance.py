import math
import random

def find_divisor(n, tries):
    guesses = random.choices(range(2, math.isqrt(n) + 1), k=tries)
    found = [d for d in guesses if not n % d]
    return min(found, default=None)

print(find_divisor(49, 200))
