# Caught by: Multiplies the letter counts
from collections import Counter


def parikh_kernel(x, y):
    return sum(a * b for a, b in zip(Counter(x).values(), Counter(y).values()))
