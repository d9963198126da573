# Caught by: Errs with probability at most 2^−rounds
import random
def product(M, v):
    return [sum([p[0] * p[1] for p in zip(row, v)]) for row in M]
def is_product(a, b, c, rounds):
    ok = True
    for i in range(1, rounds):
        r = [round(random.random()) for x in a]
        ok = ok and product(a, product(b, r)) == product(c, r)
    return ok
