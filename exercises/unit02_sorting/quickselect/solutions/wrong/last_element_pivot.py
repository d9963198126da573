# Caught by: Takes expected O(n) time
def quickselect(items, k):
    pivot = items[-1]
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    if k <= len(smaller):
        return quickselect(smaller, k)
    if k > len(items) - len(larger):
        return quickselect(larger, k - len(items) + len(larger))
    return pivot
