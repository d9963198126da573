# Caught by: Stays fast when items repeat
import random


def quickselect(items, k):
    while True:
        pivot = items.pop(random.randrange(len(items)))
        left = [x for x in items if x < pivot]
        if k == len(left) + 1:
            return pivot
        if k <= len(left):
            items = left
        else:
            items, k = [x for x in items if x >= pivot], k - len(left) - 1
