import secrets

def split_twos(m):
    bits = bin(m)
    odd = bits.rstrip("0")
    return len(bits) - len(odd), int(odd, 2)

def miller_rabin(n, rounds):
    assert n >= 1 and rounds >= 1
    if n <= 3:
        return n != 1
    if not n & 1:
        return False
    while rounds:
        rounds -= 1
        a, x = 2 + secrets.randbelow(n - 3), 1
        for bit in format(n - 1, "b"):
            y = x * x % n
            if y == 1 and x not in (1, n - 1):
                return False
            x = y * a % n if bit == "1" else y
        if x != 1:
            return False
    return True
