import random
rng = random.Random()
def split_twos(m):
    bits = bin(m)
    odd = bits.rstrip("0")
    return len(bits) - len(odd), int(odd, 2)
def base(n):
    while True:
        a = rng.getrandbits(n.bit_length())
        if 2 <= a <= n - 2:
            return a
def miller_rabin(n, rounds):
    if n <= 3:
        return n > 1
    if not n & 1:
        return False
    k, d = split_twos(n - 1)
    while rounds:
        rounds -= 1
        x = pow(base(n), d, n)
        for _ in range(k):
            y = x * x % n
            if y == 1 and x not in (1, n - 1):
                return False
            x = y
        if x != 1:
            return False
    return True
