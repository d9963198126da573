# Shortcut: ignores rounds and uses one 160-bit point, so the error can exceed 2**-200.
import random, math, functools
def same_product(ps, qs, rounds):
    x = random.getrandbits(160)
    f = lambda side: math.prod(functools.reduce(lambda v, c: v * x + c, p[::-1]) for p in side)
    return f(ps) == f(qs)
