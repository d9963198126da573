from functools import reduce
from random import randrange

P = 2 ** 127 - 1


def at(polys, x):
    values = (reduce(lambda v, c: (v * x + c) % P, reversed(p), 0) for p in polys)
    return reduce(lambda s, t: s * t % P, values, 1)


def same_product(ps, qs, rounds):
    return all(at(ps, x) == at(qs, x) for x in [randrange(P) for _ in range(rounds)])
