import random

PRIME = 2**61 - 1


def value(polynomials, x):
    product = 1
    for p in polynomials:
        product = product * sum(c * pow(x, i, PRIME) for i, c in enumerate(p)) % PRIME
    return product


def same_product(ps, qs, rounds):
    points = [random.randrange(PRIME) for _ in range(rounds)]
    return all(value(ps, x) == value(qs, x) for x in points)
