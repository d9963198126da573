import random
def quicksort(items):
    if len(items) < 2:
        return list(items)
    p, q = random.sample(items, 2)
    if q < p:
        p, q = q, p
    low, at_p, middle, at_q, high = [], [], [], [], []
    for x in items:
        (low if x < p else high if x > q else at_p if x == p else at_q if x == q else middle).append(x)
    return quicksort(low) + at_p + quicksort(middle) + at_q + quicksort(high)
print(quicksort([3, 1, 2]))
