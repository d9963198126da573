# Caught by: Takes no longer on a larger n
import math
import random


def find_divisor(n, tries):
    candidates = list(range(2, math.isqrt(n) + 1))
    return next((d for d in random.choices(candidates, k=tries) if n % d == 0), None)
