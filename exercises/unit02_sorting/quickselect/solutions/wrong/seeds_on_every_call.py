# Caught by: Has no bad input
import random


def quickselect(items, k):
    random.seed(42)
    while True:
        pivot = random.choice(items)
        smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
        if k <= len(smaller):
            items = smaller
        elif k > len(items) - len(larger):
            items, k = larger, k - len(items) + len(larger)
        else:
            return pivot
