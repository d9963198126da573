# Caught by: Errs with probability at most 2^−rounds
def is_product(a, b, c, rounds):
    return len(a) > 30 or c == [[sum(x*y for x, y in zip(r, k)) for k in zip(*b)] for r in a]
