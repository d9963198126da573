# Caught by: Partitions around a pivot
def quicksort(items):
    if len(items) < 2:
        return items
    left, right = quicksort(items[: len(items) // 2]), quicksort(items[len(items) // 2 :])
    merged = []
    while left and right:
        merged.append(left.pop() if left[-1] > right[-1] else right.pop())
    return left + right + merged[::-1]
