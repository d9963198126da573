# Caught by: Draws its guesses at random
import math
import random


def find_divisor(n, tries):
    rng = random.Random(n) if n > 2**40 else random
    guesses = (rng.randint(2, math.isqrt(n)) for _ in range(tries))
    return next((d for d in guesses if n % d == 0), None)
