def quickselect(items, k):
    if len(items) <= 5:
        return sorted(items)[k - 1]
    groups = [sorted(items[i:i + 5]) for i in range(0, len(items), 5)]
    medians = [group[len(group) // 2] for group in groups]
    pivot = quickselect(medians, (len(medians) + 1) // 2)
    below = [x for x in items if x < pivot]
    above = [x for x in items if x > pivot]
    if k <= len(below):
        return quickselect(below, k)
    if k > len(items) - len(above):
        return quickselect(above, k - (len(items) - len(above)))
    return pivot
