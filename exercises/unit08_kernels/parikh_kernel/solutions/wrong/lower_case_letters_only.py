# Caught by: Multiplies the letter counts
from string import ascii_lowercase


def parikh_kernel(x, y):
    return sum(x.count(letter) * y.count(letter) for letter in ascii_lowercase)
