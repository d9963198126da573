# Caught by: Takes expected O(n) time
import random
def quickselect(items, k):
    p = random.choice(items)
    lo = hi = []
    for x in items:
        if x < p:
            lo = lo + [x]
        elif x > p:
            hi = hi + [x]
    if k <= len(lo):
        return quickselect(lo, k)
    if k > len(items) - len(hi):
        return quickselect(hi, k - (len(items) - len(hi)))
    return p
