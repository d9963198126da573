# Shortcut: partitions once, then uses binary insertion sort on parts of any size.
import bisect, random
def quicksort(items):
    if not items: return []
    pivot, parts = random.choice(items), ([], [])
    for side, x in [(x > pivot, x) for x in items]:
        bisect.insort(parts[side], x)
    return parts[0] + parts[1]
