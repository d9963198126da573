# Caught by: Takes no longer on a larger n
import math


def find_divisor(n, tries):
    return next((d for d in range(2, math.isqrt(n) + 1) if n % d == 0), None)
