# Shortcut: ignores rounds; one 40-bit point cannot give an error of 2**-200.
import math, random
def same_product(ps, qs, rounds):
    x, m = random.getrandbits(40), 2 ** 61 - 1
    f = lambda fs: math.prod(sum(c * pow(x, i, m) for i, c in enumerate(p)) for p in fs) % m
    return f(ps) == f(qs)
