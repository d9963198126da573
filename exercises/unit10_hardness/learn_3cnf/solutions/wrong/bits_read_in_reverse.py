# Caught by: Learns short clauses
import math
from itertools import combinations


def learn_3cnf(n, draw, epsilon, delta):
    literals = [i for i in range(-n, n + 1) if i]
    clauses = [clause for size in (1, 2, 3) for clause in combinations(literals, size)]
    sample = {draw() for _ in range(math.ceil((len(clauses) + math.log(1 / delta)) / epsilon))}
    kept = [x for x, label in sample if label]
    return [c for c in clauses if all(any(x[-abs(i)] == (i > 0) for i in c) for x in kept)]
