# Caught by: Partitions around a pivot
import random


def quicksort(items):
    random.shuffle(items)
    runs = [[x] for x in items] or [[]]
    while len(runs) > 1:
        merged = []
        for left, right in zip(runs[::2], runs[1::2] + [[]]):
            out = []
            while left and right:
                out.append((left if left[-1] > right[-1] else right).pop())
            merged.append(left + right + out[::-1])
        runs = merged
    return runs[0]
