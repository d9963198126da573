# Caught by: Stays fast when items repeat
import random


def quickselect(items, k):
    while True:
        pivot = items.pop(random.randrange(len(items)))
        smaller = [x for x in items if x < pivot]
        if k == len(smaller) + 1:
            return pivot
        if k <= len(smaller):
            items = smaller
        else:
            items, k = [x for x in items if x >= pivot], k - len(smaller) - 1
