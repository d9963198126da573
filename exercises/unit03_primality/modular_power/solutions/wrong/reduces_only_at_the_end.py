# Caught by: Takes time polynomial in the number of bits
def power_mod(base, exponent, modulus):
    return base**exponent % modulus
