def power_mod(base, exponent, modulus):
    table = [1 % modulus]
    for _ in range(15):
        table.append(table[-1] * base % modulus)
    result = table[0]
    for digit in f"{exponent:x}":
        for _ in range(4):
            result = pow(result, 2) % modulus
        result = result * table[int(digit, 16)] % modulus
    return result
