import math
import random


def quickselect(items, k):
    """As Floyd and Rivest do, aim the pivot at the wanted rank by way of a sample."""
    while True:
        n = len(items)
        if n < 100:
            pivot = random.choice(items)
        else:
            sample = random.sample(items, math.isqrt(n))
            aim = k / n + (0.08 if k < n / 2 else -0.08)
            pivot = quickselect(sample, max(1, round(aim * len(sample))))
        less = [x for x in items if x < pivot]
        if k <= len(less):
            items = less
            continue
        more = [x for x in items if x > pivot]
        if k <= n - len(more):
            return pivot
        items, k = more, k - (n - len(more))
