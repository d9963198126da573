import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    true_on = {i: 0 for i in range(-n, n + 1) if i}
    triples = [t for t in itertools.combinations_with_replacement(true_on, 3)]
    seen = set()
    for _ in range(math.ceil((len(triples) * math.log(2) - math.log(delta)) / epsilon)):
        x, label = draw()
        if label and tuple(x) not in seen:
            for i, bit in enumerate(x, 1):
                true_on[i if bit else -i] |= 1 << len(seen)
            seen.add(tuple(x))
    everyone = (1 << len(seen)) - 1
    return [sorted({a, b, c}) for a, b, c in triples if true_on[a] | true_on[b] | true_on[c] == everyone]
