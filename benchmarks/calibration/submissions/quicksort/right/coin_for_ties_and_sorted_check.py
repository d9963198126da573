import random
def quicksort(items):
    if all(a <= b for a, b in zip(items, items[1:])):
        return items
    rest = items[:]
    pivot = rest.pop(random.randrange(len(rest)))
    L, R = [], []
    for x in rest:
        if x == pivot:
            random.choice((L, R)).append(x)
        else:
            (L if x < pivot else R).append(x)
    return quicksort(L) + [pivot] + quicksort(R)
