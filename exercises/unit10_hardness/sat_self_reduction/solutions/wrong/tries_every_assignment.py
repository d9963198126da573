# Caught by: Asks the black box even when few variables are left
from itertools import product


def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses):
        return None
    return next(bits for bits in product((0, 1), repeat=n) if satisfies(clauses, bits))


def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)
