# Caught by: Does polynomial work of its own
from itertools import product


def satisfies(clauses, assignment):
    return all(any(assignment[abs(x) - 1] == (x > 0) for x in clause) for clause in clauses)


def find_assignment(n, clauses, is_satisfiable):
    if not is_satisfiable(clauses):
        assert not any(satisfies(clauses, bits) for bits in product((0, 1), repeat=n))
        return None
    chosen = []
    for v in range(1, n + 1):
        chosen.append([v] if is_satisfiable(clauses + chosen + [[v]]) else [-v])
    return tuple(int(x > 0) for [x] in chosen)
