import random


def quicksort(items):
    """Paranoid QuickSort: draw again until neither side has more than three quarters."""
    if len(items) <= 1:
        return list(items)
    while True:
        pivot = random.SystemRandom().choice(items)
        left, same, right = [], [], []
        for item in items:
            (left if item < pivot else right if item > pivot else same).append(item)
        if max(len(left), len(right)) <= 3 * len(items) / 4:
            return quicksort(left) + same + quicksort(right)
