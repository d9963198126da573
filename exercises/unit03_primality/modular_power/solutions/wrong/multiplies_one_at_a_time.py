# Caught by: Takes time polynomial in the number of bits
def power_mod(base, exponent, modulus):
    result = 1 % modulus
    while exponent > 0:
        result = result * base % modulus
        exponent -= 1
    return result
