# Caught by: Selects without sorting
import random


def qs(xs):
    if len(xs) < 2:
        return xs
    p = random.choice(xs)
    return qs([x for x in xs if x < p]) + [x for x in xs if x == p] + qs([x for x in xs if x > p])


def quickselect(items, k):
    return qs(items)[k - 1]
