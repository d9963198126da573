import math
import random
def find_divisor(n, tries):
    candidates = range(2, math.isqrt(n) + 1)
    guesses = random.sample(candidates, min(tries, len(candidates)))
    return next((d for d in guesses if n % d == 0), None)
