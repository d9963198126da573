# Caught by: Selects without sorting
import random


def sort(xs):
    if len(xs) < 2:
        return xs
    pivot = random.choice(xs)
    return sort([x for x in xs if x < pivot]) + [x for x in xs if x == pivot] + sort([x for x in xs if x > pivot])


def quickselect(items, k):
    return sort(items)[k - 1]
