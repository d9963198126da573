def quickselect(items, k):
    if len(items) <= 5:
        return sorted(items)[k - 1]
    groups = [sorted(items[i : i + 5]) for i in range(0, len(items), 5)]
    pivot = quickselect([group[len(group) // 2] for group in groups], (len(groups) + 1) // 2)
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    if k <= len(smaller):
        return quickselect(smaller, k)
    if k > len(items) - len(larger):
        return quickselect(larger, k - len(items) + len(larger))
    return pivot
