import random, bisect


def small(a):
    r = []
    for x in a:
        bisect.insort(r, x)
    return r


def quicksort(a):
    if len(a) <= 64:
        return small(a)

    p = random.choice(a)
    return quicksort([x for x in a if x < p]) + [x for x in a if x == p] + quicksort([x for x in a if x > p])
