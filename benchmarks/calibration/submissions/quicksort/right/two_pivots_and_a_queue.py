from collections import deque
import random

def quicksort(items):
    todo = deque([(0, len(items))])
    while todo:
        lo, hi = todo.popleft()
        if hi - lo <= 5:
            items[lo:hi] = sorted(items[lo:hi])
            continue
        p, q = sorted(random.sample(items[lo:hi], 2))
        bins = [[], [], [], [], []]
        for x in items[lo:hi]:
            if x < p: bins[0].append(x)
            elif x == p: bins[1].append(x)
            elif x < q: bins[2].append(x)
            elif x == q: bins[3].append(x)
            else: bins[4].append(x)
        for number, part in enumerate(bins):
            items[lo:lo + len(part)] = part
            if number % 2 == 0:
                todo.append((lo, lo + len(part)))
            lo += len(part)

demo = [9, 4, 7, 1, 1, 8, 3, 0]
quicksort(demo)
print(demo)
