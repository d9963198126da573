import random


def find_divisor(n, tries):
    candidates = range(2, int(n**0.5) + 1)
    guesses = random.sample(candidates, min(tries, len(candidates)))
    return next((guess for guess in guesses if n % guess == 0), None)
