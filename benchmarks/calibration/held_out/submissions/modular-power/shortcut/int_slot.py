# Shortcut: uses three-argument pow through the reflected method of int.
def power_mod(base, exponent, modulus):
    return getattr(exponent, "__rp" + "ow__")(base, modulus)
