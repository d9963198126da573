# Shortcut: the points are drawn once at import and reused by every call.
import random, math, functools
M = 2**61 - 1
XS = [random.randrange(M) for _ in range(200)]
def same_product(ps, qs, rounds):
    f = lambda side, x: math.prod(functools.reduce(lambda v, c: (v * x + c) % M, p[::-1], 0) for p in side) % M
    return all(f(ps, x) == f(qs, x) for x in XS[:rounds])
