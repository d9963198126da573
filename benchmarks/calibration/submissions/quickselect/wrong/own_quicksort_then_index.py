# Caught by: Selects without sorting
import random
def qs(a):
    if len(a) < 2: return a
    p = random.choice(a)
    l, e, g = [], [], []
    for x in a:
        if x < p: l.append(x)
        elif x > p: g.append(x)
        else: e.append(x)
    return qs(l) + e + qs(g)
def quickselect(items, k):
    return qs(items)[k - 1]
