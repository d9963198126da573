# Caught by: Stays fast when items repeat
import random
def quickselect(items, k):
    items = list(items)
    while True:
        p = items.pop(random.randrange(len(items)))
        small = [x for x in items if x < p]
        if len(small) == k - 1:
            return p
        if len(small) >= k:
            items = small
        else:
            items = [x for x in items if x >= p]
            k -= len(small) + 1
