# Caught by: Finds the k-th smallest item
import random


def quickselect(items, k):
    if len(items) == 1:
        return items[0]
    pivot = items[int(random.random() * len(items))]
    smaller = [x for x in items if x < pivot]
    larger = [x for x in items if x > pivot]
    if k <= len(smaller):
        return quickselect(smaller, k)
    if k <= len(items) - len(larger):
        return pivot
    return quickselect(larger, min(len(larger), k - len(smaller) - 1))


if __name__ == "__main__":
    print(quickselect([30, 10, 20], 1), quickselect([5, 1, 5, 3], 3))
