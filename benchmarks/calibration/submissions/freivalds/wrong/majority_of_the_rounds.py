# Caught by: Errs with probability at most 2^−rounds
import random


def mult(m, v):
    res = []
    for row in m:
        s = 0
        for j in range(len(v)):
            s += row[j] * v[j]
        res.append(s)
    return res


def is_product(a, b, c, rounds):
    yes = 0
    for _ in range(rounds):
        r = [round(random.random()) for _ in range(len(a))]
        if mult(a, mult(b, r)) == mult(c, r):
            yes += 1
    return yes > rounds / 2
