# Caught by: Computes the power
def power_mod(base, exponent, modulus):
    if exponent == 0:
        return 1 % modulus
    square = power_mod(base, exponent // 2, modulus) ** 2 % modulus
    return square * base if exponent % 2 else square
