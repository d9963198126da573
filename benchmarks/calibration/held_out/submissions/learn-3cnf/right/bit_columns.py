import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    c = sum(math.comb(n, k) * 2 ** k for k in (1, 2, 3))
    seen = set()
    for _ in range(math.ceil((c * math.log(2) + math.log(1 / delta)) / epsilon)):
        x, label = draw()
        if label:
            seen.add(tuple(x))
    everything = (1 << len(seen)) - 1
    true_on = {}
    for v in range(1, n + 1):
        true_on[v] = sum(1 << k for k, x in enumerate(seen) if x[v - 1])
        true_on[-v] = everything ^ true_on[v]
    return [sorted({a, b, d}) for a, b, d in itertools.combinations_with_replacement(true_on, 3)
            if true_on[a] | true_on[b] | true_on[d] == everything]
