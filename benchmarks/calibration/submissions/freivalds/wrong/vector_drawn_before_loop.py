# Caught by: Errs with probability at most 2^−rounds
import random
def mv(M, v):
    return [sum(M[i][j] * v[j] for j in range(len(v))) for i in range(len(M))]
def is_product(a, b, c, rounds):
    r = [random.randint(0, 1) for _ in range(len(a))]
    for _ in range(rounds):
        if mv(a, mv(b, r)) != mv(c, r):
            return False
    return True
