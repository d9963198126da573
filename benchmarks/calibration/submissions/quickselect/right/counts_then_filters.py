import random

def quickselect(items, k):
    print("looking for number", k, "of", len(items))
    if k == 1: return min(items)
    if k == len(items): return max(items)
    random.shuffle(items)
    p = items[0]
    below = sum(map(lambda x: x < p, items))
    equal = items.count(p)
    if below < k <= below + equal:
        return p
    elif k <= below:
        return quickselect([x for x in items if x < p], k)
    else:
        return quickselect([x for x in items if x > p], k - below - equal)

print(quickselect([5, 1, 5, 3], 3))
