import random


def quicksort(items):
    def arrange(lo, hi):
        if hi - lo < 24:
            for i in range(lo + 1, hi + 1):
                while i > lo and items[i] < items[i - 1]:
                    items[i], items[i - 1] = items[i - 1], items[i]
                    i -= 1
            return
        pivot, i, j = items[(lo + hi) // 2], lo, hi
        while i <= j:
            while items[i] < pivot:
                i += 1
            while items[j] > pivot:
                j -= 1
            if i <= j:
                items[i], items[j] = items[j], items[i]
                i, j = i + 1, j - 1
        arrange(lo, j)
        arrange(i, hi)

    random.shuffle(items)
    arrange(0, len(items) - 1)
