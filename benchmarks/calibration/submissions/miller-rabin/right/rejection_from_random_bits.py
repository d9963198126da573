import random

random.seed(12345)


def split_twos(m):
    k = 0
    while not m & 1:
        m >>= 1
        k += 1
    return (k, m)


def draw(n):
    while True:
        a = random.getrandbits(n.bit_length())
        if 2 <= a <= n - 2:
            return a


def miller_rabin(n, rounds):
    if n <= 4:
        return n == 2 or n == 3
    if n % 2 == 0:
        return False
    k, d = split_twos(n - 1)
    bases = [draw(n) for _ in range(rounds)]
    for a in bases:
        x = pow(a, d, n)
        passed = x == 1
        for _ in range(k):
            passed = passed or x == n - 1
            x = x * x % n
        if not passed:
            return False
    return True


print([n for n in range(1, 100) if miller_rabin(n, 10)])
