def power_mod(base, exponent, modulus):
    if exponent == 0:
        return 1 % modulus
    half = power_mod(base, exponent // 2, modulus)
    return pow(half, 2) * base ** (exponent % 2) % modulus
