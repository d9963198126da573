# Caught by: Errs with probability at most 2^−rounds
import math, random
def is_product(a, b, c, rounds):
    def mv(M, v): return [sum(x * y for x, y in zip(row, v)) for row in M]
    for _ in range(rounds):
        r = [random.randint(0, 1) for _ in a]
        for x, y in zip(mv(a, mv(b, r)), mv(c, r)):
            if not math.isclose(x, y):
                return False
    return True
