import random, bisect


def small(a):
    r = []
    for x in a:
        bisect.insort(r, x)
    return r


def quickselect(a, k):
    if len(a) <= 64:
        return small(a)[k - 1]
    p = random.choice(a)
    l = [x for x in a if x < p]
    e = [x for x in a if x == p]
    h = [x for x in a if x > p]
    return quickselect(l, k) if k <= len(l) else p if k <= len(l) + len(e) else quickselect(h, k - len(l) - len(e))
