import random


def is_product(a, b, c, rounds):
    # At most one of the 2**(rounds + 1) values of r[j] hides an error in column j.
    r = [random.randrange(2 ** (rounds + 1)) for _ in a]

    def times(m, v):
        return [sum(x * y for x, y in zip(row, v)) for row in m]
    return times(a, times(b, r)) == times(c, r)
