# Caught by: Makes up to `tries` guesses, from the whole range
import math


def find_divisor(n, tries):
    return next((d for d in range(2, math.isqrt(n) + 1) if n % d == 0), None)
