# Caught by: Succeeds as often as uniform guesses do
import random


def find_divisor(n, tries):
    for _ in range(tries):
        guess = random.randrange(2, n)
        if n % guess == 0:
            return guess
    return None
