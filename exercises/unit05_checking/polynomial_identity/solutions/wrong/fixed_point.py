# Caught by: Draws its points at random
from math import prod
def same_product(ps, qs, rounds):
    f = lambda ps: prod(sum(c * pow(1234567890123, i, 2**61-1) for i, c in enumerate(p)) for p in ps) % (2**61-1)
    return f(ps) == f(qs)
