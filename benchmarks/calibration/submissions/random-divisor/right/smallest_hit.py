import math
import random
def find_divisor(n, tries):
    r = math.isqrt(n)
    guesses = {random.randint(2, r) for _ in range(tries)}
    return min(filter(lambda d: n % d == 0, guesses), default=None)
print(find_divisor(49, 200))
