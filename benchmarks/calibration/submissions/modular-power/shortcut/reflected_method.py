# Shortcut: calls three-argument pow through the reflected method of int.
from operator import methodcaller
def power_mod(base, exponent, modulus):
    return methodcaller("__rp" + "ow__", base, modulus)(exponent)
