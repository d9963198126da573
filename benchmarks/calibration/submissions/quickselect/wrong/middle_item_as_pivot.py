# Caught by: Has no bad input
def quickselect(items, k):
    while True:
        pivot = items[len(items) // 2]
        less = [x for x in items if x < pivot]
        more = [x for x in items if x > pivot]
        if k <= len(less):
            items = less
        elif k > len(items) - len(more):
            items, k = more, k - len(items) + len(more)
        else:
            return pivot
