import random


class Product:
    def __init__(self, factors):
        self.factors = factors
        self.degree = sum(len(f) - 1 for f in factors)

    def __call__(self, x):
        total = 1
        for f in self.factors:
            v = 0
            for c in f[::-1]:
                v = v * x + c
            total *= v
        return total


def same_product(ps, qs, rounds):
    left, right = Product(ps), Product(qs)
    size = 4 * max(left.degree, right.degree) + 1000
    for x in random.sample(range(size), rounds):
        if left(x) != right(x):
            print("they differ at", x)
            return False
    return True
