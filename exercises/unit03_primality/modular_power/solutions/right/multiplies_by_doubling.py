def times_mod(a, b, modulus):
    product = 0
    for bit in bin(b)[2:]:
        product = (2 * product + (a if bit == "1" else 0)) % modulus
    return product


def power_mod(base, exponent, modulus):
    result = 1
    for bit in bin(exponent)[2:]:
        result = times_mod(result, result, modulus)
        if bit == "1":
            result = times_mod(base, result, modulus)
    return result
