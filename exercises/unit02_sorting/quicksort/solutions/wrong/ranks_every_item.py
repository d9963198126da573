# Caught by: Makes expected O(n log n) comparisons
def quicksort(items):
    if len(items) < 2:
        return items
    ranks = [sum(other < item for other in items) for item in items]
    pivot = items[min(range(len(items)), key=lambda i: abs(2 * ranks[i] - len(items)))]
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    return quicksort(smaller) + [x for x in items if x == pivot] + quicksort(larger)
