from operator import mul
from random import getrandbits
def is_product(a, b, c, rounds):
    # entries from a set of size 2**rounds miss with probability 2**-rounds
    r = [getrandbits(rounds) for _ in a]
    f = lambda M, v: [sum(map(mul, row, v)) for row in M]
    return f(a, f(b, r)) == f(c, r)
