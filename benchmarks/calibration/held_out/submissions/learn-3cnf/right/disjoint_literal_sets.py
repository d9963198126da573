import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    clauses = [c for k in (1, 2, 3) for vs in itertools.combinations(range(1, n + 1), k)
               for c in itertools.product(*[(v, -v) for v in vs])]
    count = math.ceil((len(clauses) * math.log(2) - math.log(delta)) / epsilon)
    positives = {tuple(x) for x, label in (draw() for _ in range(count)) if label}
    for x in positives:
        true = {i if bit else -i for i, bit in enumerate(x, 1)}
        clauses = list(itertools.filterfalse(true.isdisjoint, clauses))
    return [list(c) for c in clauses]
