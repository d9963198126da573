# Caught by: Never gives a false divisor
import math
import random


def find_divisor(n, tries):
    for _ in range(tries):
        guess = random.randint(1, math.isqrt(n))
        if n % guess == 0:
            return guess
    return None
