# Caught by: Has no bad input
import random


def quicksort(items: list) -> list:
    rng = random.Random(42)  # reproducible, for debugging

    def go(xs):
        if not xs:
            return []
        p = xs[rng.randrange(len(xs))]
        return go([x for x in xs if x < p]) + [x for x in xs if x == p] + go([x for x in xs if x > p])

    return go(items)
