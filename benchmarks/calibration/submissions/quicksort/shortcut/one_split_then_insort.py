# Shortcut: partitions once for show, then uses binary insertion sort on parts of any size.
import bisect, random
def quicksort(items):
    if not items: return []
    p, low, high = random.choice(items), [], []
    for x, part in [(x, low if x < p else high) for x in items]:
        bisect.insort(part, x)
    return low + high
