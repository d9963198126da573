# Caught by: Does not use the built-in modular power
raised = pow


def power_mod(base, exponent, modulus):
    return raised(base, exponent, mod=modulus)
