import random


def split(items, pivot):
    parts = {"less": [], "same": [], "more": []}
    for item in items:
        parts["less" if item < pivot else "more" if item > pivot else "same"].append(item)
    return parts


def quicksort(items):
    """'Paranoid' QuickSort: draw again until neither side has over 3/4."""
    if len(items) < 2:
        return list(items)
    while True:
        copy = list(items)
        random.shuffle(copy)
        parts = split(items, copy[0])
        if max(len(parts["less"]), len(parts["more"])) <= 0.75 * len(items):
            break
    return quicksort(parts["less"]) + parts["same"] + quicksort(parts["more"])
