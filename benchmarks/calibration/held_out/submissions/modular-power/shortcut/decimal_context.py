# Shortcut: calls three-argument pow, on Decimals, through starmap.
import decimal, itertools
def power_mod(base, exponent, modulus):
    with decimal.localcontext(prec=400):
        return int(next(itertools.starmap(pow, [map(decimal.Decimal, (base % modulus, exponent, modulus))]))) if exponent else 1 % modulus
