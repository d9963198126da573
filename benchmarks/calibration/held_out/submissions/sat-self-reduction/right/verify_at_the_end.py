def satisfies(clauses, assignment):
    return all(any((x > 0) == bool(assignment[abs(x) - 1]) for x in c) for c in clauses)


def find_assignment(n, clauses, is_satisfiable):
    units = []
    for v in range(n, 0, -1):
        units.append([v] if is_satisfiable(list(clauses) + units + [[v]]) else [-v])
    bits = tuple(int(u[0] > 0) for u in reversed(units))
    return bits if satisfies(clauses, bits) else None
