import numpy


def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix.tolist()]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = numpy.random.randint(2, size=len(a)).tolist()
        if times(a, times(b, r)) != times(c, r):
            return False
    return True
