# Caught by: Takes expected O(n log n) time
def quicksort(items):
    if len(items) < 2:
        return items
    pivot = items[0]
    smaller = [x for x in items if x < pivot]
    larger = [x for x in items if x > pivot]
    return quicksort(smaller) + [x for x in items if x == pivot] + quicksort(larger)
