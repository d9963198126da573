import random, math
def split_twos(m):
    low = math.gcd(m, 2 ** m.bit_length())
    return low.bit_length() - 1, m // low
def miller_rabin(n, rounds):
    if n == 2 or n == 3: return True
    if n < 2 or n & 1 == 0: return False
    k, d = split_twos(n - 1)
    for _ in range(max(rounds, 20)):  # better safe than sorry
        y = pow(random.randrange(2, n - 1), d, n)
        for _ in range(k):
            z = y * y % n
            if z == 1 and y != 1 and y != n - 1:
                return False
            y = z
        if y != 1:
            return False
    return True
