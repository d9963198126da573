from collections import Counter
from itertools import product


def count_alignments(x, y):
    def steps(i, j):
        if i:
            yield (i - 1, j), 1
        if j:
            yield (i, j - 1), 1
        if i and j:
            yield (i - 1, j - 1), x[i - 1] != y[j - 1]

    d = {}
    for cell in product(range(len(x) + 1), range(len(y) + 1)):
        d[cell] = min((d[before] + cost for before, cost in steps(*cell)), default=0)
    paths = Counter({(len(x), len(y)): 1})
    for cell in reversed(d):
        for before, cost in steps(*cell):
            if d[before] + cost == d[cell]:
                paths[before] += paths[cell]
    return paths[0, 0]
