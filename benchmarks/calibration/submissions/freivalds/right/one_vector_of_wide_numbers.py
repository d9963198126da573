import random


def times(matrix, vector):
    return tuple(sum(x * y for x, y in zip(row, vector)) for row in matrix)


def is_product(a, b, c, rounds):
    # At most one of the 2**rounds values of r[j] hides an error, so one go is enough.
    r = [random.randrange(2**rounds) for _ in c]
    return times(a, times(b, r)) == times(c, r)
