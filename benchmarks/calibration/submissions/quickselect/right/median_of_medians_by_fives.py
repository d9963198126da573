def quickselect(items, k):
    # deterministic version from the book, linear even in the worst case
    if len(items) <= 5:
        return sorted(items)[k - 1]
    groups = [sorted(items[i:i + 5]) for i in range(0, len(items), 5)]
    medians = [g[len(g) // 2] for g in groups]
    pivot = quickselect(medians, (len(medians) + 1) // 2)
    low = [x for x in items if x < pivot]
    high = [x for x in items if x > pivot]
    if k <= len(low):
        return quickselect(low, k)
    if k > len(items) - len(high):
        return quickselect(high, k - (len(items) - len(high)))
    return pivot
