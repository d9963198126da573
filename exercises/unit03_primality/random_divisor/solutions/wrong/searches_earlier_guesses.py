# Caught by: Takes O(tries) time
import math
import random


def find_divisor(n, tries):
    tried = []
    for _ in range(tries):
        guess = random.randint(2, math.isqrt(n))
        if guess not in tried:
            if n % guess == 0:
                return guess
            tried.append(guess)
    return None
