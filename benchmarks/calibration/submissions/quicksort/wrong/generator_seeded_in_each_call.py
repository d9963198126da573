# Caught by: Has no bad input
from random import Random


def quicksort(items):
    rng = Random(2024)  # reproducible results

    def go(xs):
        if len(xs) < 2:
            return xs
        p = rng.choice(xs)
        return go([x for x in xs if x < p]) + [x for x in xs if x == p] + go([x for x in xs if x > p])

    return go(items)
