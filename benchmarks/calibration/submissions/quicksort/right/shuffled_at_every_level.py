import random
def cmp(a, b):
    return (a > b) - (a < b)
def quicksort(items):
    if items == []:
        return []
    head, *tail = random.sample(items, len(items))
    bins = {-1: [], 0: [head], 1: []}
    for x in tail:
        bins[cmp(x, head)].append(x)
    return [*quicksort(bins[-1]), *bins[0], *quicksort(bins[1])]
