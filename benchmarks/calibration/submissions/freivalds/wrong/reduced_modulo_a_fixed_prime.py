# Caught by: Errs with probability at most 2^−rounds
import random

MOD = 10**9 + 7  # keeps the numbers small


def mv(M, x):
    return [sum(M[i][j] * x[j] for j in range(len(x))) % MOD for i in range(len(x))]


def is_product(a, b, c, rounds):
    for _ in range(rounds):
        x = random.choices((0, 1), k=len(a))
        if mv(a, mv(b, x)) != mv(c, x):
            return False
    return True
