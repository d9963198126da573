import sys

sys.setrecursionlimit(5000)


def power_mod(base, exponent, modulus):
    if not exponent:
        return 1 % modulus
    third, rest = divmod(exponent, 3)
    return power_mod(base, third, modulus) ** 3 % modulus * base ** rest % modulus
