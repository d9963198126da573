import math
from itertools import combinations


def clauses_of(literals):
    return {frozenset(clause) for size in range(4) for clause in combinations(literals, size)}


def learn_3cnf(n, draw, epsilon, delta):
    clauses = clauses_of([i for i in range(-n, n + 1) if i])
    needed, run = math.log((len(clauses) + 1) / delta) / epsilon, 0
    while run < needed:
        x, label = draw()
        refuted = label and clauses & clauses_of([-i if bit else i for i, bit in enumerate(x, 1)])
        if refuted:
            clauses -= refuted
        run = 0 if refuted else run + 1
    return clauses
