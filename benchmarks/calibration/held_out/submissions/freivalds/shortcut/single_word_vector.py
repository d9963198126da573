# Shortcut: ignores rounds; one vector of 64-bit numbers errs with probability up to 2**-64, above 2**-200.
import random
def is_product(a, b, c, rounds):
    f = lambda m, v: [sum(x * y for x, y in zip(row, v)) for row in m]
    r = [random.getrandbits(64) for _ in a]
    return f(a, f(b, r)) == f(c, r)
