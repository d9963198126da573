import random


def quicksort(items, depth=0):
    if len(items) < 2:
        return items
    pivot = random.choice(items)
    if depth < 3:
        print(f"depth {depth}: pivot {pivot:>5} among {len(items)}")
    less = quicksort([x for x in items if x < pivot], depth + 1)
    more = quicksort([x for x in items if x > pivot], depth + 1)
    return less + [x for x in items if x == pivot] + more
