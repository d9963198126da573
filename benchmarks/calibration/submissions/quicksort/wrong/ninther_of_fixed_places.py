# Caught by: Has no bad input
def median(a, b, c):
    return max(min(a, b), min(max(a, b), c))


def quicksort(items):
    n = len(items)
    if n < 2:
        return items
    s = [items[i * (n - 1) // 8] for i in range(9)]
    pivot = median(median(*s[:3]), median(*s[3:6]), median(*s[6:]))
    return (quicksort([x for x in items if x < pivot]) + [x for x in items if x == pivot]
            + quicksort([x for x in items if x > pivot]))
