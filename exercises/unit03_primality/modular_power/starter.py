def power_mod(base, exponent, modulus):
    """Return base ** exponent % modulus, without computing base ** exponent."""
    raise NotImplementedError
