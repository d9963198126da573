import math
from itertools import product


def learn_3cnf(n, draw, epsilon, delta):
    literals = [sign * i for i in range(1, n + 1) for sign in (1, -1)]
    clauses = list(product(literals, repeat=3))
    for _ in range(math.ceil((len(clauses) - math.log(delta)) / epsilon)):
        x, label = draw()
        if label:
            clauses = [clause for clause in clauses if any(x[abs(i) - 1] == (i > 0) for i in clause)]
    return clauses
