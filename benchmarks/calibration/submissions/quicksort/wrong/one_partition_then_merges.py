# Caught by: Partitions around a pivot
import random


def helper(xs):
    if len(xs) < 2:
        return xs
    a, b = helper(xs[::2]), helper(xs[1::2])
    out = []
    while a and b:
        out.append(a.pop() if a[-1] > b[-1] else b.pop())
    return a + b + out[::-1]


def quicksort(items):
    if not items:
        return []
    pivot = random.choice(items)
    left = [x for x in items if x < pivot]
    right = [x for x in items if x >= pivot]
    return helper(left) + helper(right)
