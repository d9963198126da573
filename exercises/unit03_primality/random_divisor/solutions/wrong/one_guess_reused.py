# Caught by: Succeeds as often as uniform guesses do
import math
import random


def find_divisor(n, tries):
    guess = random.randint(2, math.isqrt(n))
    for _ in range(tries):
        if n % guess == 0:
            return guess
    return None
