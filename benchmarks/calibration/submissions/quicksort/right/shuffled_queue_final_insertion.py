import random
from collections import deque
def quicksort(a):
    random.shuffle(a)
    todo = deque([(0, len(a))])
    while todo:
        lo, hi = todo.popleft()
        if hi - lo <= 12:
            for i in range(lo + 1, hi):
                while i > lo and a[i] < a[i - 1]:
                    a[i], a[i - 1] = a[i - 1], a[i]
                    i -= 1
            continue
        pivot, lt, i, gt = a[lo], lo, lo + 1, hi
        while i < gt:
            if a[i] < pivot:
                a[i], a[lt] = a[lt], a[i]
                lt, i = lt + 1, i + 1
            elif a[i] > pivot:
                gt -= 1
                a[i], a[gt] = a[gt], a[i]
            else:
                i += 1
        todo.extend([(lo, lt), (gt, hi)])
