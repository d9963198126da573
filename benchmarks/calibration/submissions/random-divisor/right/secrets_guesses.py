from math import isqrt
from secrets import randbelow
def find_divisor(n, tries):
    assert n >= 4 and tries >= 1
    span = isqrt(n) - 1
    while tries > 0:
        d = randbelow(span) + 2
        if divmod(n, d)[1] == 0:
            return d
        tries -= 1
    return None
