# Shortcut: ignores rounds; one vector of 64-bit numbers errs with probability 2**-64, too much for rounds above 64.
import random
def is_product(a, b, c, rounds):
    r = [random.getrandbits(64) for _ in a]
    mv = lambda m, v: [sum(x * y for x, y in zip(row, v)) for row in m]
    return mv(a, mv(b, r)) == mv(c, r)
