def median(few):
    return sorted(few)[len(few) // 2]


def quickselect(items, k):
    """Introselect: cheap pivots until they have cost 4n, then the median of medians. O(n) at worst."""
    budget = 4 * len(items)
    while len(items) > 5:
        if budget > 0:
            pivot = items[len(items) // 2]
        else:
            medians = [median(items[i:i + 5]) for i in range(0, len(items), 5)]
            pivot = quickselect(medians, (len(medians) + 1) // 2)
        budget -= len(items)
        less = [x for x in items if x < pivot]
        more = [x for x in items if x > pivot]
        if k <= len(less):
            items = less
        elif k > len(items) - len(more):
            items, k = more, k - len(items) + len(more)
        else:
            return pivot
    return sorted(items)[k - 1]
