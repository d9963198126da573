def quickselect(items, k):
    if len(items) <= 5:
        return sorted(items)[k - 1]
    groups = [sorted(items[i:i+5]) for i in range(0, len(items), 5)]
    pivot = quickselect([g[len(g) // 2] for g in groups], (len(groups) + 1) // 2)
    low = [x for x in items if x < pivot]
    if k <= len(low):
        return quickselect(low, k)
    high = [x for x in items if x > pivot]
    skipped = len(items) - len(high)
    return pivot if k <= skipped else quickselect(high, k - skipped)
