import copy
import random


def satisfies(clauses, assignment):
    for clause in clauses:
        if sum(assignment[x - 1] if x > 0 else 1 - assignment[-x - 1] for x in clause) == 0:
            return 0
    return 1


def find_assignment(n, clauses, is_satisfiable):
    bits = [0] * n
    for variable in random.sample(range(1, n + 1), n):
        clauses.append([-variable])
        if not is_satisfiable({tuple(clause) for clause in copy.deepcopy(clauses)}):
            clauses[-1] = [variable]
            bits[variable - 1] = 1
    return bits if is_satisfiable(clauses) else None
