def satisfies(clauses, assignment):
    true = {i if bit else -i for i, bit in enumerate(assignment, 1)}
    return all(true & set(clause) for clause in clauses)


def substituted(clauses, literal):
    return [[x for x in clause if x != -literal] for clause in clauses if literal not in clause]


def find_assignment(n, clauses, is_satisfiable):
    if n == 0:
        return None if clauses else []
    value = is_satisfiable(substituted(clauses, n))
    rest = find_assignment(n - 1, substituted(clauses, n if value else -n), is_satisfiable)
    return None if rest is None else rest + [value]
