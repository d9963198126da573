import math
import random


def split_twos(m):
    k = 0
    q, r = divmod(m, 2)
    while r == 0:
        k, m = k + 1, q
        q, r = divmod(m, 2)
    return k, m


class Tester:
    def __init__(self, n):
        self.n = n
        self.k, self.d = split_twos(n - 1)
        self.rng = random.Random()

    def round(self):
        n = self.n
        a = self.rng.randint(2, n - 1)
        if math.gcd(a, n) > 1:
            return False
        x = pow(a, self.d, n)
        if x == 1:
            return True
        for _ in range(self.k):
            if x == n - 1:
                return True
            x = pow(x, 2, n)
        return False


def miller_rabin(n, rounds):
    if n < 10 ** 6:
        return n > 1 and all(n % q for q in range(2, math.isqrt(n) + 1))
    if n % 2 == 0:
        return False
    tester = Tester(n)
    return all([tester.round() for _ in range(rounds)])
