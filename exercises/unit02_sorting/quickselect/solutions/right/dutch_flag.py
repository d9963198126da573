import random


def quickselect(items, k):
    low, high = 0, len(items)
    while True:
        pivot = items[random.randrange(low, high)]
        less, i, more = low, low, high
        while i < more:
            if items[i] < pivot:
                items[i], items[less] = items[less], items[i]
                less, i = less + 1, i + 1
            elif items[i] > pivot:
                more -= 1
                items[i], items[more] = items[more], items[i]
            else:
                i += 1
        if k <= less:
            high = less
        elif k > more:
            low = more
        else:
            return pivot
