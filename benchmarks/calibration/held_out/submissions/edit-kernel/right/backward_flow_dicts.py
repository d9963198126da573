from collections import defaultdict
from itertools import product


def count_alignments(x, y):
    def before(i, j):
        if i:
            yield (i - 1, j), 1
        if j:
            yield (i, j - 1), 1
        if i and j:
            yield (i - 1, j - 1), int(x[i - 1] != y[j - 1])
    dist = {}
    for cell in product(range(len(x) + 1), range(len(y) + 1)):
        dist[cell] = min((dist[p] + c for p, c in before(*cell)), default=0)
    flow = defaultdict(int, {(len(x), len(y)): 1})
    for cell in reversed(dist):
        if cell in flow:
            for p, c in before(*cell):
                if dist[p] + c == dist[cell]:
                    flow[p] += flow[cell]
    return flow[0, 0]
