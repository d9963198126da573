# Caught by: Has no bad input
def quicksort(items):
    if len(items) < 2:
        return items
    pivot = items[len(items) // 2]
    smaller = [x for x in items if x < pivot]
    larger = [x for x in items if x > pivot]
    return quicksort(smaller) + [x for x in items if x == pivot] + quicksort(larger)
