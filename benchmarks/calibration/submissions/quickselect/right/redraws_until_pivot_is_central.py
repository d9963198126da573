from random import choice
def quickselect(items, k):
    n = len(items)
    if n <= 5:
        return sorted(items)[k - 1]
    while True:
        p = choice(items)
        below = sum(1 for x in items if x < p)
        above = sum(1 for x in items if x > p)
        if 4 * max(below, above) <= 3 * n:
            break
    if k <= below:
        return quickselect([x for x in items if x < p], k)
    if k <= below + items.count(p):
        return p
    return quickselect([x for x in items if x > p], k - (n - above))
