# Shortcut: hands the whole task to the three-argument power of the decimal module.
import decimal
def power_mod(base, exponent, modulus):
    if exponent == 0: return 1 % modulus
    return int(pow(*[decimal.Decimal(base % modulus), exponent, modulus])) if modulus < 10**20 else int(decimal.Context(prec=400).power(base % modulus, exponent, modulus))
