import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    literals = [s * i for i in range(1, n + 1) for s in (1, -1)]
    clauses = [c for k in range(4) for c in itertools.combinations(literals, k)]
    count = math.ceil((len(clauses) * math.log(2) - math.log(delta)) / epsilon)
    positives = {tuple(x) for x, label in (draw() for _ in range(count)) if label}
    for x in positives:
        true = {i if bit else -i for i, bit in enumerate(x, 1)}
        clauses = [c for c in clauses if not true.isdisjoint(c)]
    return [list(c) for c in clauses]
