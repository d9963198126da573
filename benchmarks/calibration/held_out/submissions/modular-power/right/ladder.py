def power_mod(base, exponent, modulus):
    assert exponent >= 0 and modulus >= 1
    low, high = 1 % modulus, base % modulus
    for i in reversed(range(exponent.bit_length())):
        if exponent >> i & 1:
            low, high = low * high % modulus, high * high % modulus
        else:
            low, high = low * low % modulus, low * high % modulus
    return low


for e in range(20):
    assert power_mod(-7, e, 101) == (-7) ** e % 101
