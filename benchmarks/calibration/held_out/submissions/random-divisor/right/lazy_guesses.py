import math
import random

def find_divisor(n, tries):
    r = math.isqrt(n)
    guesses = (random.randint(2, r) for _ in range(tries))
    return next((d for d in guesses if n % d == 0), None)
