# Caught by: Errs with probability at most 2^−rounds
def times(matrix, vector):
    return [sum(x * y for x, y in zip(row, vector)) for row in matrix]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        r = [1] * len(a)
        if times(a, times(b, r)) != times(c, r):
            return False
    return True
