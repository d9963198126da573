import random


def sort(xs):
    if len(xs) < 2:
        return xs
    return sort([x for x in xs if x < xs[0]]) + [x for x in xs if x == xs[0]] + sort([x for x in xs if x > xs[0]])


def quicksort(items):
    random.shuffle(items)
    return sort(items)


demo = [random.randrange(100) for _ in range(20)]
print(quicksort(demo[:]) == sorted(demo))
