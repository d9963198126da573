import math
import random


def terms(p, x):
    power = 1
    for c in p:
        yield c * power
        power *= x


def same_product(ps, qs, rounds):
    for _ in range(rounds):
        x = random.randint(-1000, 1000)
        if math.prod(sum(terms(p, x)) for p in ps) != math.prod(sum(terms(q, x)) for q in qs):
            return False
    return True
